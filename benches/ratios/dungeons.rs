//! The cubes that are measured, with the start and the exit in opposite corners.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Open,
    /// 35% rock, at random.
    Cave,
    /// One winding corridor system with no loops.
    Maze,
}

pub struct Cube {
    pub side: usize,
    pub tiles: Vec<u8>,
}

impl Cube {
    pub fn new(kind: Kind, side: usize, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let rock_percent = [0, 35, 100][kind as usize];
        let tiles = (0..side.pow(3)).map(|_| if dice.next_u32() % 100 < rock_percent { b'#' } else { b'.' }).collect();
        let mut cube = Self { side, tiles };
        if let Kind::Maze = kind {
            cube.carve(&mut dice);
        }
        // A corner walled in by chance would end the search before it began.
        let (last, cleared) = (cube.tiles.len() - 1, if let Kind::Cave = kind { 3 } else { 2 - side % 2 });
        for offset in (0..cleared * cleared * cleared)
            .map(|cell| (cell / cleared / cleared * side + cell / cleared % cleared) * side + cell % cleared)
        {
            (cube.tiles[offset], cube.tiles[last - offset]) = (b'.', b'.');
        }
        if let Kind::Cave = kind {
            // Frames are timed from the middle.
            cube.tiles[(side / 2 * side + side / 2) * side + side / 2] = b'.';
        }
        (cube.tiles[0], cube.tiles[last]) = (b'S', b'E');
        cube
    }

    /// The cells `distance` away along each axis.
    pub fn around(&self, cell: usize, distance: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        [1, side, side * side].into_iter().flat_map(move |stride| {
            let along = cell / stride % side;
            [
                (along >= distance).then(|| cell - distance * stride),
                (along + distance < side).then(|| cell + distance * stride),
            ]
            .into_iter()
            .flatten()
        })
    }

    fn carve(&mut self, dice: &mut ChaCha8Rng) {
        let mut corridor = vec![0];
        self.tiles[0] = b'.';
        while let Some(&tip) = corridor.last() {
            let fresh: Vec<usize> = self.around(tip, 2).filter(|&next| self.tiles[next] == b'#').collect();
            match fresh.get(dice.next_u32() as usize % fresh.len().max(1)) {
                Some(&next) => {
                    (self.tiles[tip.midpoint(next)], self.tiles[next]) = (b'.', b'.');
                    corridor.push(next);
                }
                None => drop(corridor.pop()),
            }
        }
    }

    /// With keys beside the start, so that the whole cube is flooded with each set of them, and doors around the exit.
    pub fn locked(mut self, keys: usize) -> Self {
        for (cell, key) in self.around(0, 1).zip(b'a'..).take(keys) {
            self.tiles[cell] = key;
        }
        self.around(self.tiles.len() - 1, 1).for_each(|cell| self.tiles[cell] = b'A');
        self
    }

    pub fn ron_file(&self, folder: &Path) -> io::Result<PathBuf> {
        let floors = self.tiles.chunks(self.side * self.side);
        let floors =
            Vec::from_iter(floors.map(|floor| Vec::from_iter(floor.chunks(self.side).map(String::from_utf8_lossy))));
        let path = folder.join("cube.ron");
        std::fs::write(&path, format!("Level(floors: {floors:#?})")).map(|()| path)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{0} {0} {0}", self.side)?;
        for floor in self.tiles.chunks(self.side * self.side) {
            floor.chunks(self.side).try_for_each(|row| out.write_all(&[row, b"\n"].concat()))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// A judge file of `count` different cubes.
pub fn judge_file(folder: &Path, kind: Kind, side: usize, count: u64) -> io::Result<PathBuf> {
    let path = folder.join(format!("{kind:?}-{side}-{count}.in"));
    let mut out = BufWriter::new(File::create(&path)?);
    (0..count).try_for_each(|seed| Cube::new(kind, side, seed).write(&mut out))?;
    writeln!(out, "0 0 0")?;
    out.flush().map(|()| path)
}
