//! Settles which symbol is rock, air, the start and the exit.

use super::{Sheet, Symbol};
use crate::{
    dungeon::Tile,
    formats::{Diagnostic, text_layer::plain_chars},
};

/// The start's mark and the exit's, in the order in which they are tried.
const MARKS: [(Option<char>, Option<char>); 10] = [
    (Some('S'), Some('E')),
    (Some('A'), Some('B')),
    (Some('S'), Some('G')),
    (Some('S'), Some('F')),
    (Some('P'), Some('E')),
    (Some('2'), Some('3')),
    (Some('P'), Some('.')),
    (Some('S'), None),
    (None, Some('E')),
    (None, None),
];
pub(super) const COIN: Symbol = Symbol::Written('C');

/// With the symbol that it is about.
type Doubt = (Option<char>, Diagnostic);

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct StatedLegend {
    /// The symbols that are rock, in text or a matrix: characters, or words between commas
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    rock: Option<String>,
    /// The symbols that are air
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    air: Option<String>,
    /// The symbol that marks the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start_mark: Option<String>,
    /// The symbols that mark exits
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    exit_mark: Option<String>,
}

impl StatedLegend {
    fn flags(&self) -> impl Iterator<Item = (&str, Tile)> {
        [
            (&self.rock, Tile::Rock),
            (&self.air, Tile::Air),
            (&self.start_mark, Tile::Start),
            (&self.exit_mark, Tile::Exit),
        ]
        .into_iter()
        .filter_map(|(value, tile)| Some((value.as_deref()?, tile)))
    }

    /// Each character of each flag.
    pub fn characters(&self) -> impl Iterator<Item = (char, Tile)> {
        self.flags().flat_map(|(value, tile)| plain_chars(value).map(move |(_, c)| (c, tile)))
    }

    pub fn is_given(&self) -> bool {
        self.characters().next().is_some()
    }

    pub fn names(&self, word: &str) -> bool {
        self.flags().any(|(value, _)| value.split(',').any(|own| own.trim().eq_ignore_ascii_case(word)))
    }

    /// A word of several characters is a cell only where a legend is stated.
    pub fn word(&self, word: &str) -> Option<Symbol> {
        let is_value = word.parse::<i64>().is_ok() || ["true", "false"].contains(&word.to_lowercase().as_str());
        if self.is_given() && (is_value || self.names(word)) { Symbol::word(word) } else { None }
    }

    /// A flag lists words between commas if the sheet has one of them, and otherwise characters.
    fn entries(&self, sheet: &Sheet) -> Vec<(Symbol, Tile)> {
        let mut entries = Vec::new();
        for (value, tile) in self.flags() {
            let symbol = |word: &str| word.parse().ok().map(Symbol::Written).or(Symbol::word(word));
            let words: Vec<Symbol> = value.split(',').filter_map(|word| symbol(word.trim())).collect();
            let is_on_sheet = |word: &Symbol| matches!(word, Symbol::Word(_)) && sheet.index_of(*word).is_some();
            let has_words = sheet.symbols().iter().any(|symbol| matches!(symbol, Symbol::Word(_)));
            let is_number = value.split(',').all(|word| word.parse::<i64>().is_ok());
            if words.iter().any(is_on_sheet) || (is_number && (has_words || value.contains('-'))) {
                entries.extend(words.into_iter().map(|word| (word, tile)));
            } else {
                entries.extend(plain_chars(value).map(|(_, c)| (Symbol::Written(c), tile)));
            }
        }
        entries
    }

    /// The meaning of each symbol of the sheet, and the doubt if some had to be guessed.
    pub(super) fn settle(&self, sheet: &Sheet) -> (Vec<Tile>, Option<Doubt>) {
        let entries = self.entries(sheet);
        let stated = |symbol: Symbol| entries.iter().find(|&&(own, _)| own == symbol).map(|&(_, tile)| tile);
        let given = |&symbol: &Symbol| match symbol {
            Symbol::Written(_) | Symbol::Word(_) => stated(symbol),
            Symbol::Empty => stated(Symbol::Written(' ')),
            _ => symbol.usual_meaning(),
        };
        let twice = entries.iter().find(|&&(symbol, tile)| stated(symbol) != Some(tile));
        let contradiction = twice.map(|(symbol, _)| {
            (None, Diagnostic::error(format!("the flags give {symbol} two meanings"), "give it one"))
        });
        let given = Partial { sheet, meanings: sheet.symbols().iter().map(given).collect() };
        let mut readings: Vec<Partial> = MARKS.iter().filter_map(|&marks| given.with_marks(marks)).collect();
        // One that leaves nothing but rock and air comes first.
        readings.sort_by_key(|reading| reading.open().len().saturating_sub(reading.missing().count()));
        let mut best = readings.into_iter().next().unwrap_or(given);
        let doubt = contradiction.or(best.settle_ground().err());
        (best.meanings.into_iter().map(|tile| tile.unwrap_or(Tile::Air)).collect(), doubt)
    }
}

#[derive(Clone)]
struct Partial<'a> {
    sheet: &'a Sheet,
    meanings: Vec<Option<Tile>>,
}

impl Partial<'_> {
    /// The symbols with no meaning yet, the commonest first.
    fn open(&self) -> Vec<usize> {
        self.sheet.by_count().into_iter().filter(|&index| self.meanings[index].is_none()).collect()
    }

    fn has(&self, tile: Tile) -> bool {
        self.meanings.contains(&Some(tile))
    }

    fn missing(&self) -> impl Iterator<Item = Tile> {
        [Tile::Rock, Tile::Air].into_iter().filter(|&tile| !self.has(tile))
    }

    fn with_marks(&self, marks: (Option<char>, Option<char>)) -> Option<Self> {
        let mut marked = self.clone();
        for (mark, tile) in [(marks.0, Tile::Start), (marks.1, Tile::Exit)] {
            let Some(mark) = mark.filter(|_| !self.has(tile)) else { continue };
            let is_it = |&index: &usize| matches!(self.sheet.symbols()[index], Symbol::Written(c) if c.eq_ignore_ascii_case(&mark));
            let index = self.open().into_iter().find(is_it)?;
            // A second S is a fault of the level, and is reported as one.
            let may_repeat = mark != '.' && (tile == Tile::Exit || mark == 'S');
            let times = self.sheet.counts()[index];
            (times == 1 || (may_repeat && times * 4 <= self.sheet.size.cells()))
                .then(|| marked.meanings[index] = Some(tile))?;
        }
        let is_ber_map = marks == (Some('P'), Some('E')) && self.sheet.index_of(Symbol::Written('0')).is_some();
        if let Some(coin) = self.sheet.index_of(COIN).filter(|&coin| is_ber_map && self.meanings[coin].is_none()) {
            marked.meanings[coin] = Some(Tile::Air);
            marked.meanings[self.sheet.index_of(Symbol::Written('0'))?].get_or_insert(Tile::Air);
        }
        Some(marked)
    }

    /// Finds rock and air among what is left. Where it cannot, it guesses, and gives the doubt.
    fn settle_ground(&mut self) -> Result<(), Doubt> {
        let symbols = self.sheet.symbols();
        let mut open = self.open();
        let among = |open: &[usize], wanted: &str| {
            wanted.chars().find_map(|c| open.iter().copied().find(|&index| symbols[index] == Symbol::Written(c)))
        };
        let is_blank = |index: usize| matches!(symbols[index], Symbol::Empty | Symbol::Written(' ' | '.' | '0'));
        let mut doubt = None;
        if !self.has(Tile::Rock) && !matches!(open[..], [only] if is_blank(only)) && !open.is_empty() {
            let fills_border = |&index: &usize| !is_blank(index) && self.sheet.is_framed_by(symbols[index]);
            let is_alone = |_: &usize| self.has(Tile::Air) && open.len() == 1;
            let rock = (among(&open, "#1").or_else(|| open.iter().copied().find(fills_border)))
                .or_else(|| among(&open, "+").or(Some(open[0]).filter(is_alone)));
            let guess = rock.or(open.iter().copied().find(|&index| !is_blank(index))).unwrap_or(open[0]);
            open.retain(|&index| index != guess);
            if rock.is_none() {
                let either = open.first().map_or("air".into(), |&other| symbols[other].to_string());
                let cause = format!("either {} or {either} could be the rock", symbols[guess]);
                let example = match symbols[guess] {
                    word @ Symbol::Word(_) => word.to_string().replace('`', ""),
                    other => written(other).unwrap_or(' ').into(),
                };
                let mend = format!("say which with --rock, as in --rock '{example}'");
                doubt = Some((None, Diagnostic::error(cause, mend)));
            }
            self.meanings[guess] = Some(Tile::Rock);
        }
        if !self.has(Tile::Air) && !open.is_empty() {
            self.meanings[open.remove(0)] = Some(Tile::Air);
        } else {
            // Where air has been stated, the usual symbols for it still count.
            open.retain(|&index| !is_blank(index));
        }
        let unknown = open.last().map(|&rarest| {
            let cause = format!("{} could be rock, air or a mark", symbols[rarest]);
            let mend = "correct it, or say what it is with --rock, --air, --start-mark or --exit-mark";
            (written(symbols[rarest]), Diagnostic::error(cause, mend))
        });
        match doubt.or(unknown) {
            Some(objection) => Err(objection),
            None => Ok(()),
        }
    }
}

fn written(symbol: Symbol) -> Option<char> {
    if let Symbol::Written(c @ '!'..) = symbol { Some(c) } else { None }
}
