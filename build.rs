fn main() {
    // The levels are compiled in, so adding a file must build the program again.
    println!("cargo::rerun-if-changed=levels");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("assets/desktop/undercroft.ico").compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
