//! The rules a second time, on symbols and sets, written to be read and not to be quick.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::dungeon::{Dungeon, Exits, Level, State, Tile};

pub type Place = [i32; 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub you: Place,
    pub keys: BTreeSet<char>,
    pub lever: bool,
    pub minotaur: Option<Place>,
    pub boulders: BTreeSet<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Refused,
    Caught,
    Crushed,
}

pub struct Rules<'a> {
    pub level: &'a Level,
    pub passes_exits: bool,
}

fn beside([floor, row, column]: Place, way: char) -> Place {
    match way {
        'N' => [floor, row - 1, column],
        'S' => [floor, row + 1, column],
        'W' => [floor, row, column - 1],
        'E' => [floor, row, column + 1],
        'U' => [floor + 1, row, column],
        _ => [floor - 1, row, column],
    }
}

impl Position {
    pub fn of(dungeon: &Dungeon, state: State) -> Self {
        let place = |cell: crate::dungeon::Cell| cell.to_array().map(|number| number as i32);
        let boulders = dungeon.heavy_things(state).filter(|&(_, tile)| tile == Tile::Boulder);
        Self {
            you: place(state.cell),
            keys: state.keys.iter().map(|key| key.letter()).collect(),
            lever: state.lever,
            minotaur: dungeon.minotaur(state).map(place),
            boulders: boulders.map(|(cell, _)| place(cell)).collect(),
        }
    }

    fn heavy(&self) -> BTreeSet<Place> {
        self.boulders.iter().copied().chain(self.minotaur).collect()
    }

    fn holds(&self, place: Place) -> bool {
        self.you == place || self.heavy().contains(&place)
    }
}

impl Rules<'_> {
    fn symbol(&self, [floor, row, column]: Place) -> char {
        let [floors, rows, columns] = self.level.size().sides().map(|side| side as i32);
        let inside = (0..floors).contains(&floor) && (0..rows).contains(&row) && (0..columns).contains(&column);
        if inside { self.level.grid.symbols()[((floor * rows + row) * columns + column) as usize].into() } else { '#' }
    }

    fn find(&self, symbols: &str) -> Vec<Place> {
        let places = self.level.size().all_cells().map(|cell| cell.to_array().map(|number| number as i32));
        places.filter(|&place| symbols.contains(self.symbol(place))).collect()
    }

    pub fn start(&self) -> Position {
        let you = self.find("S")[0];
        let minotaur = self.find("M").pop();
        let boulders = self.find("@").into_iter().collect();
        Position { you, keys: BTreeSet::new(), lever: false, minotaur, boulders }
    }

    pub fn is_exit(&self, place @ [_, row, column]: Place) -> bool {
        let [_, rows, columns] = self.level.size().sides().map(|side| side as i32);
        let on_border = row == 0 || column == 0 || row == rows - 1 || column == columns - 1;
        self.symbol(place) == 'E' || (self.symbol(place) == '.' && on_border && self.level.exits == Exits::Border)
    }

    fn is_shut(&self, now: &Position, place: Place) -> bool {
        let pressed = || {
            Some(self.find("_"))
                .is_some_and(|plates| !plates.is_empty() && plates.iter().all(|&plate| now.holds(plate)))
        };
        match self.symbol(place) {
            _ if now.holds(place) => false,
            '+' => now.lever == pressed(),
            '-' => now.lever != pressed(),
            _ => false,
        }
    }

    fn is_free(&self, now: &Position, place: Place) -> bool {
        !("#ABCD123456789".contains(self.symbol(place))
            || self.is_exit(place)
            || self.is_shut(now, place)
            || now.heavy().contains(&place))
    }

    fn fall(&self, mut now: Position) -> Result<Position, End> {
        while let Some(loose) = now.heavy().into_iter().find(|&place| self.is_free(&now, beside(place, 'D'))) {
            if beside(loose, 'D') == now.you {
                return Err(End::Crushed);
            } else if now.boulders.remove(&loose) {
                now.boulders.insert(beside(loose, 'D'));
            } else {
                now.minotaur = Some(beside(loose, 'D'));
            }
        }
        Ok(now)
    }

    fn walk(&self, before: &Position, way: char) -> Option<Position> {
        let mut now = before.clone();
        let to = beside(before.you, way);
        let only_way = "^v<>o".chars().zip("NSWED".chars()).find(|&(tile, _)| tile == self.symbol(before.you));
        if only_way.is_some_and(|(_, only)| only != way) || self.is_shut(before, to) || before.minotaur == Some(to) {
            return None;
        }
        if now.boulders.remove(&to) {
            now.boulders
                .insert(Some(beside(to, way)).filter(|&beyond| !"UD".contains(way) && self.is_free(before, beyond))?);
        }
        now.you = to;
        match self.symbol(to) {
            '#' => return None,
            door @ 'A'..='D' if !now.keys.contains(&door.to_ascii_lowercase()) => return None,
            key @ 'a'..='d' => now.keys.extend([key]),
            portal @ '1'..='9' => now.you = self.find(&portal.to_string()).into_iter().find(|&twin| twin != to)?,
            'L' if !self.find("+-").is_empty() => now.lever = !now.lever,
            _ => {}
        }
        Some(now)
    }

    pub fn step(&self, before: &Position, way: char) -> Result<Position, End> {
        let moved = if way == 'P' { before.minotaur.map(|_| before.clone()) } else { self.walk(before, way) };
        let mut now = moved.ok_or(End::Refused)?;
        if self.is_exit(now.you) && !self.passes_exits {
            return Ok(now);
        }
        now = self.fall(now)?;
        for _ in 0..2 {
            let Some(him) = now.minotaur.filter(|him| him[0] == now.you[0]) else { break };
            let wishes = [
                ('E', him[2] < now.you[2]),
                ('W', him[2] > now.you[2]),
                ('S', him[1] < now.you[1]),
                ('N', him[1] > now.you[1]),
            ];
            let mut places = wishes.into_iter().filter(|&(_, wished)| wished).map(|(way, _)| beside(him, way));
            match places.find(|&place| self.is_free(&now, place)) {
                Some(place) if place == now.you => return Err(End::Caught),
                Some(place) => now = self.fall(Position { minotaur: Some(place), ..now })?,
                None => {}
            }
        }
        Ok(now)
    }

    fn next(&self, now: &Position) -> Vec<Position> {
        "NSEWUDP".chars().filter_map(|way| self.step(now, way).ok()).collect()
    }

    pub fn minutes_out(&self, from: &Position) -> Option<u32> {
        pathfinding::prelude::bfs(from, |now| self.next(now), |now| self.is_exit(now.you))
            .map(|path| path.len() as u32 - 1)
    }

    /// The minutes to every position from the start, and the number of ways that take no more.
    pub fn flood(&self) -> HashMap<Position, (u32, u128)> {
        let mut found = HashMap::from([(self.start(), (0, 1))]);
        let mut waiting = VecDeque::from([self.start()]);
        while let Some(now) = waiting.pop_front() {
            let (minutes, ways) = found[&now];
            for next in self.next(&now) {
                let known = found.entry(next.clone()).or_insert_with(|| {
                    waiting.push_back(next);
                    (minutes + 1, 0)
                });
                known.1 += if known.0 == minutes + 1 { ways } else { 0 };
            }
        }
        found
    }
}
