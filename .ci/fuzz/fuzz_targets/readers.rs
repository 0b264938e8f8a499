//! No bytes make a reader panic, and whatever one accepts survives a trip through RON.

#![no_main]

use undercroft::Level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Level::read_all(bytes) {
    Err(error) => assert!(!error.to_string().is_empty()),
    Ok(levels) => {
        for level in levels.iter().filter(|level| level.size().iter().product::<u32>() < 100_000) {
            let text = level.to_ron();
            let again = Level::read_all(&text).expect("a written level can be read").remove(0);
            assert_eq!((again.to_ron(), again.solve().verdict()), (text, level.solve().verdict()));
        }
    }
});
