class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        print("looking from", entrance)
        rows, columns = len(maze), len(maze[0])
        waiting = deque([(entrance[0], entrance[1], 0)])
        maze[entrance[0]][entrance[1]] = "+"
        while waiting:
            row, column, moves = waiting.popleft()
            for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and maze[r][c] == ".":
                    if r in (0, rows - 1) or c in (0, columns - 1):
                        return moves + 1
                    maze[r][c] = "+"
                    waiting.append((r, c, moves + 1))
        return -1
