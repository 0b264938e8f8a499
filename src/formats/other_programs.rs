//! Files of other programs that are not read. Each is named for what it is, with the way in if there is one.

use super::{
    Diagnostic, ReadOptions,
    matrix::{Token, Tokens},
};

/// Each of them shows what it is within this many bytes.
pub(super) const HEAD: usize = 1 << 16;

/// The refusal to give, if the text begins like one of them.
pub(super) fn recognise(bytes: &[u8], options: &ReadOptions) -> Option<Diagnostic> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD)]);
    let (cause, mend) = if is_tiled(&head) {
        (
            "this is a map of the Tiled editor",
            "in Tiled choose File, Export As, CSV; then name the numbers of its wall and floor tiles with --rock and --air, and give --start and --exit",
        )
    } else if head.contains("\"LDtk Project JSON\"") || head.contains("\"layerInstances\"") {
        (
            "this is a project of the LDtk editor",
            "in LDtk turn on Super Simple Export, and read the CSV file of the IntGrid layer, with --start and --exit",
        )
    } else if lists_walls_by_room(&head) {
        (
            "this file lists the walls of each room, in a layout of its own",
            "write each room as one hex digit, the sum of its walls: north 1, east 2, south 4 and west 8",
        )
    } else if is_sokoban(&head) && !options.legend.is_given() {
        (
            "this is a Sokoban level, which is won by placing boxes and has no exit",
            "to make a puzzle of it, build it in the editor with boulders, plates and a gate",
        )
    } else {
        return None;
    };
    Some(Diagnostic::error(cause, mend))
}

fn is_tiled(head: &str) -> bool {
    (head.contains("<map ") && head.contains("tilewidth="))
        || (head.contains("\"tilewidth\"") && head.contains("\"layers\""))
}

fn lists_walls_by_room(head: &str) -> bool {
    const LEAST_ROOMS: usize = 4;
    let tokens: Vec<Token> = Tokens::new(head, 0).map(|(_, token)| token).collect();
    let is_wall_of_a_room = |entry: &&[Token; 3]| match entry {
        [Token::Word(key) | Token::Quoted(key), Token::Mark(':'), value] => {
            let key = key.to_lowercase();
            let side = key.replace("wall", "").replace('_', "");
            match value {
                Token::Word("true" | "false" | "True" | "False" | "0" | "1") => {
                    ["north", "top", "up", "n"].contains(&side.as_str())
                }
                Token::Word(_) | Token::Open(_) => key == "walls",
                _ => false,
            }
        }
        _ => false,
    };
    tokens.array_windows().filter(is_wall_of_a_room).count() >= LEAST_ROOMS
}

/// Walls, a player, boxes and goals, with no other symbol among them.
fn is_sokoban(head: &str) -> bool {
    let is_row = |line: &&str| line.contains('#') && line.chars().all(|c| "#@+$*. -_".contains(c));
    let rows: String = head.lines().filter(is_row).collect();
    let count = |symbols: &[char]| rows.matches(symbols).count();
    let has_loose_box = count(&['$']) > 0;
    has_loose_box && count(&['@', '+']) > 0 && count(&['.', '+']) > 0 && rows.contains([' ', '-', '_'])
}
