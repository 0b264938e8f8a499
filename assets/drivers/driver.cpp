// Calls a student's nearestExit. FUNCTION is its name, and IS_A_METHOD says that it belongs to a class Solution.
// usage: driver symbols|digits ANSWERS

#include <bits/stdc++.h>
using namespace std;

// The student's own trial of the function is never run.
#define main students_main
#include "yours.cpp"
#undef main

#ifdef IS_A_METHOD
#define NEAREST_EXIT Solution().FUNCTION
#else
#define NEAREST_EXIT FUNCTION
#endif

namespace driver {

template <class Maze, class Entrance>
concept Takes = requires(Maze maze, Entrance entrance) { NEAREST_EXIT(maze, entrance); };

template <class Row, class Entrance>
long long call_with(const vector<string>& rows, Entrance entrance) {
    vector<Row> maze;
    for (const string& row : rows) {
        maze.emplace_back();
        for (char cell : row) {
            bool is_number = is_same_v<Row, vector<int>> && isdigit(cell);
            maze.back().push_back(is_number ? cell - '0' : cell);
        }
    }
    return NEAREST_EXIT(maze, entrance);
}

template <class Entrance>
long long call(const vector<string>& rows, Entrance entrance) {
    if constexpr (Takes<vector<vector<int>>, Entrance>) {
        return call_with<vector<int>>(rows, entrance);
    } else if constexpr (Takes<vector<string>, Entrance>) {
        return call_with<string>(rows, entrance);
    } else {
        return call_with<vector<char>>(rows, entrance);
    }
}

using Pair = pair<int, int>;
constexpr bool takes_a_pair =
    Takes<vector<vector<int>>, Pair> || Takes<vector<vector<char>>, Pair> || Takes<vector<string>, Pair>;
using Entrance = conditional_t<takes_a_pair, Pair, vector<int>>;

}  // namespace driver

int main(int, char** arguments) {
    const char* cells = string(arguments[1]) == "symbols" ? ".+" : "01";
    ofstream answers(arguments[2]);
    // A line is {"maze":[[0,1],[0,0]],"entrance":[0,0]}.
    for (string line; getline(cin, line);) {
        size_t entrance_at = line.rfind('[');
        vector<string> rows;
        for (char letter : line.substr(line.find('[') + 1, entrance_at - line.find('[') - 1)) {
            if (letter == '[') rows.emplace_back();
            if (isdigit(letter)) rows.back() += cells[letter - '0'];
        }
        int row = stoi(line.substr(entrance_at + 1));
        int column = stoi(line.substr(line.rfind(',') + 1));
        answers << driver::call(rows, driver::Entrance{row, column}) << endl;
    }
}
