// The baseline: Dungeon Master as it is usually solved. It reads with scanf, queues cells in std::queue, and turns
// each cell that it has queued into rock, so it needs no array of minutes.
#include <cstdio>
#include <queue>
#include <string>

struct Visit {
    int floor, row, column, minutes;
};

int escape(char *tiles, int floors, int rows, int columns, Visit start) {
    static const int UP[] = {1, -1, 0, 0, 0, 0}, SOUTH[] = {0, 0, 1, -1, 0, 0}, EAST[] = {0, 0, 0, 0, 1, -1};
    std::queue<Visit> waiting({start});
    while (!waiting.empty()) {
        const Visit from = waiting.front();
        waiting.pop();
        for (int way = 0; way < 6; way++) {
            const Visit to{from.floor + UP[way], from.row + SOUTH[way], from.column + EAST[way], from.minutes + 1};
            if (to.floor < 0 || to.floor >= floors || to.row < 0 || to.row >= rows) continue;
            if (to.column < 0 || to.column >= columns) continue;
            char &tile = tiles[(to.floor * rows + to.row) * columns + to.column];
            if (tile == 'E') return to.minutes;
            if (tile != '.') continue;
            tile = '#';
            waiting.push(to);
        }
    }
    return -1;
}

int main() {
    int floors, rows, columns;
    std::string tiles;
    while (scanf("%d %d %d", &floors, &rows, &columns) == 3 && floors > 0) {
        tiles.resize(floors * rows * columns + 1);
        for (int line = 0; line < floors * rows; line++)
            if (scanf("%s", &tiles[line * columns]) != 1) return 1;
        const int start = tiles.find('S');
        const Visit first{start / columns / rows, start / columns % rows, start % columns, 0};
        const int minutes = escape(tiles.data(), floors, rows, columns, first);
        if (minutes < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", minutes);
    }
}
