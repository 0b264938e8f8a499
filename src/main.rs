fn main() -> std::process::ExitCode {
    undercroft::main()
}
