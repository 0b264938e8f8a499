//! The levels are compiled in, so adding a file must build the program again.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
