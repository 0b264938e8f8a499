//! How good an escape was.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    /// Any escape.
    Bronze,
    /// Within a quarter of the best.
    Silver,
    /// The exact optimum.
    Gold,
}

impl Medal {
    pub fn earned(minutes: u32, best: u32) -> Self {
        match u64::from(minutes) {
            _ if minutes <= best => Self::Gold,
            minutes if minutes * 4 <= u64::from(best) * 5 => Self::Silver,
            _ => Self::Bronze,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silver_reaches_exactly_a_quarter_over() {
        assert_eq!(
            [20, 21, 25, 26].map(|minutes| Medal::earned(minutes, 20)),
            [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]
        );
    }
}
