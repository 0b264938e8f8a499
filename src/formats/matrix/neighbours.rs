//! Tells the maze from the other arrays that code keeps beside it, by their names.

use super::{
    Shape,
    tokens::{Token, Tokens},
};

/// How likely an array is to be the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    /// It is named for what a search keeps or gives.
    Working,
    Unknown,
    Named,
}

impl Likelihood {
    pub fn of(label: &str) -> Self {
        const MAZES: [&str; 8] = ["maze", "lab", "grid", "board", "map", "matrix", "dungeon", "level"];
        let label = label.to_lowercase();
        if !label.contains("maze") && is_working_name(&label) {
            Self::Working
        } else if MAZES.iter().any(|name| label.contains(name)) {
            Self::Named
        } else {
            Self::Unknown
        }
    }

    /// That of the likeliest array in a text.
    pub fn best_in(text: &str) -> Self {
        let mut tokens = Tokens::new(text, 0);
        let mut best = Self::Working;
        while let Some((offset, token)) = tokens.next() {
            if matches!(token, Token::Open('[' | '{')) && Shape::of(Tokens::new(text, offset)).is_some() {
                tokens.offset = offset;
                if !pass_array(&mut tokens) {
                    best = best.max(Self::of(label_before(text, offset)));
                }
            }
        }
        best
    }
}

/// For a name in lower case.
pub(super) fn is_working_name(name: &str) -> bool {
    const STEMS: [&str; 24] = [
        "visit", "seen", "explored", "closed", "dist", "cost", "weight", "memo", "parent", "prev", "path", "route",
        "solution", "expected", "queue", "stack", "frontier", "dir", "delta", "offset", "move", "neighbo", "step",
        "trail",
    ];
    STEMS.iter().any(|stem| name.contains(stem))
}

/// The end of the statement or the entry that leads up to a bracket, as in `int maze[5][5] =`.
pub(super) fn label_before(text: &str, offset: usize) -> &str {
    const LONGEST: usize = 120;
    let before = text[text.ceil_char_boundary(offset.saturating_sub(LONGEST))..offset].trim_end();
    let label = before.rsplit(['\n', ';', ',']).next().unwrap_or(before);
    if label.contains(['=', ':']) { label } else { "" }
}

/// Moves past the bracket that `tokens` is at, and says whether the code computes what is in it.
pub(super) fn pass_array(tokens: &mut Tokens) -> bool {
    let mut depth = 0;
    let mut is_computed = false;
    let mut before = None;
    for (_, token) in tokens {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) if depth <= 1 => break,
            Token::Close(_) => depth -= 1,
            Token::Word("for") => is_computed = true,
            Token::Mark('*') if matches!(before, Some(Token::Close(_))) => is_computed = true,
            _ => {}
        }
        before = Some(token);
    }
    is_computed
}
