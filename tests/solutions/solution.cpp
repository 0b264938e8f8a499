class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        cout << "looking" << endl;
        int rows = maze.size(), columns = maze[0].size();
        queue<array<int, 3>> waiting;
        waiting.push({entrance[0], entrance[1], 0});
        maze[entrance[0]][entrance[1]] = '+';
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, column, moves] = waiting.front();
            for (auto [r, c] : {pair{row - 1, column}, {row, column + 1}, {row + 1, column}, {row, column - 1}}) {
                if (r < 0 || c < 0 || r >= rows || c >= columns || maze[r][c] != '.') continue;
                if (r == 0 || c == 0 || r == rows - 1 || c == columns - 1) return moves + 1;
                maze[r][c] = '+';
                waiting.push({r, c, moves + 1});
            }
        }
        return -1;
    }
};
