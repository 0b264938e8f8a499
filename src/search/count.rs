//! Numbers of routes, which outgrow every machine number.

use std::{fmt, ops::AddAssign};

use num_bigint::BigUint;

/// What routes are counted in. Its default is 0.
pub(super) trait Tally: Clone + Default + for<'a> AddAssign<&'a Self> + fmt::Display {
    fn one() -> Self;

    /// None, of no terms.
    fn sum<'a>(mut terms: impl Iterator<Item = &'a Self>) -> Option<Self>
    where
        Self: 'a,
    {
        let mut sum = terms.next()?.clone();
        for term in terms {
            sum += term;
        }
        Some(sum)
    }
}

impl Tally for BigUint {
    fn one() -> Self {
        1u8.into()
    }
}

/// `mantissa × STEP^steps`: as precise as an `f64`, with no upper limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rounded {
    mantissa: f64,
    steps: i32,
}

const STEP_DIGITS: i32 = 100;
const STEP: f64 = 1e100;

impl Tally for Rounded {
    fn one() -> Self {
        Self { mantissa: 1.0, steps: 0 }
    }
}

impl AddAssign<&Self> for Rounded {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        // Without a branch, since a sum's first term is as likely as a later one.
        let steps = self.steps.max(other.steps);
        let scaled = |term: &Self| term.mantissa * [1.0, 1.0 / STEP, 0.0][steps.abs_diff(term.steps).min(2) as usize];
        *self = Self { mantissa: scaled(self) + scaled(other), steps };
        if self.mantissa >= STEP {
            *self = Self { mantissa: self.mantissa / STEP, steps: steps + 1 };
        }
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        if self.steps == 0 && self.mantissa < EXACT_BELOW {
            return write!(f, "{}", self.mantissa);
        }
        let short = format!("{:.2e}", self.mantissa);
        let (digits, exponent) = short.split_once('e').ok_or(fmt::Error)?;
        write!(f, "~{digits}e{}", exponent.parse::<i32>().map_err(|_| fmt::Error)? + self.steps * STEP_DIGITS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_exact_while_it_can_be_and_rounded_past_f64() {
        let power_of_two = |times| {
            (0..times).fold(Rounded::one(), |mut sum, _| {
                sum += &sum.clone();
                sum
            })
        };
        assert_eq!(
            [40, 64, 1200].map(|times| power_of_two(times).to_string()),
            ["1099511627776", "~1.84e19", "~1.72e361"]
        );
    }
}
