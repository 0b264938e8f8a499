//! The six places, as data: what each is made of, dressed with and set against.

use super::ornaments::*;
use crate::dungeon::Theme;

pub(super) struct Scenery {
    /// One of these lies on each rock. A large level has only the first, which must not pass for ground.
    pub tops: &'static [Ornament],
    /// Low enough for any wall.
    pub small: &'static [Ornament],
    /// For the rim of a floor.
    pub tall: &'static [Ornament],
    /// With its size.
    pub landmark: (Ornament, f32),
    /// For the outside of the rim.
    pub hanging: &'static [Ornament],
    /// The colour of the shafts of light, which black leaves out.
    pub rays: u32,
    /// Likewise, of the curtain of light across the sky.
    pub aurora: u32,
    /// From far to near.
    pub layers: [&'static [Row]; 4],
    pub motes: Motes,
}

/// An ornament in a backdrop: at each of these distances to either side of the middle, at this height, in this size.
/// A negative distance is to the left only. The backdrop reaches 8 to each side, and 5 up and down.
pub(super) struct Row(pub Ornament, pub &'static [f32], pub f32, pub f32);

#[derive(Clone, Copy)]
pub(crate) struct Motes {
    pub colour: u32,
    /// In heights of the screen a minute, to the right and up.
    pub drift: [f32; 2],
    pub count: u16,
}

impl Motes {
    pub fn of(theme: Theme) -> Self {
        Scenery::of(theme).motes
    }
}

impl Scenery {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Sandstone => &CELLARS,
            Theme::Moss => &VAULT,
            Theme::Frost => &AQUEDUCT,
            Theme::Ember => &FORGE,
            Theme::Labyrinth => &LABYRINTH,
            Theme::Tower => &TOWER,
        }
    }
}

const CELLARS: Scenery = {
    const FLAGS: Ornament = Ornament(flagstones, [0x745064, 0x58405C]);
    const GRAPES: Ornament = Ornament(grapevine, [0xA82848, 0xE87C34]);
    const BARREL: Ornament = Ornament(barrel, [0xC07C3C, 0x383040]);
    const CRATES: Ornament = Ornament(crates, [0xD8A860, 0x8C5830]);
    const CANDLES: Ornament = Ornament(candles, [0xF0E4CC, 0xFFA848]);
    const BOTTLES: Ornament = Ornament(bottles, [0x38A070, 0xB03860]);
    const VINE: Ornament = Ornament(vine, GRAPES.1);
    const ARCH: Ornament = Ornament(arch, [0x2C3460, 0x141834]);
    const CASKS: Ornament = Ornament(casks, [0xB06C3C, 0x24142C]);
    Scenery {
        tops: &[Ornament(bricks, [0x845060, 0x604058]), FLAGS, GRAPES, Ornament(bricks, [0x985858, 0x70445C])],
        small: &[CANDLES, BOTTLES, CANDLES],
        tall: &[
            BARREL,
            Ornament(candelabrum, [0xD8A848, 0xFFA848]),
            BARREL,
            CRATES,
            Ornament(candelabrum, [0xD8A848, 0xFFA848]),
        ],
        landmark: (Ornament(tun, [0xC07C3C, 0x383040]), 2.3),
        hanging: &[Ornament(torch, [0x3C2C2C, 0xFFA040]), Ornament(window, [0xFFB860, 0x2C1C24]), VINE, VINE],
        rays: 0x405878,
        aurora: 0,
        layers: [
            &[Row(ARCH, &[0.0, 4.6], 0.2, 4.6), Row(CASKS, &[0.0, 1.6], -4.2, 1.0)],
            &[
                Row(ARCH, &[0.0, 9.4], 0.4, 9.4),
                Row(CASKS, &[3.4], -5.0, 1.6),
                Row(Ornament(chandelier, [0x080818, 0xFFC060]), &[4.9], 0.5, 1.7),
            ],
            &[
                Row(ARCH, &[0.0], -0.6, 16.0),
                Row(Ornament(rose, [0x181C3C, 0xC8E4FF]), &[-5.6], 2.6, 0.8),
                Row(CASKS, &[6.0], -5.2, 3.0),
                Row(VINE, &[6.4], 5.2, 2.2),
            ],
            &[
                Row(VINE, &[7.3], 5.3, 3.4),
                Row(Ornament(barrel, [0x8C5030, 0x241820]), &[7.2], -5.2, 4.2),
                Row(CANDLES, &[7.2], -3.05, 2.2),
                Row(BOTTLES, &[5.0], -5.1, 3.2),
            ],
        ],
        motes: Motes { colour: 0xFFE8B8, drift: [0.35, -0.2], count: 60 },
    }
};

const VAULT: Scenery = {
    const MOSS: Ornament = Ornament(cushion, [0x38703A, 0x4A843C]);
    const FERN: Ornament = Ornament(fern, [0x3C8C40, 0x80B848]);
    const MUSHROOMS: Ornament = Ornament(mushrooms, [0xB068E8, 0xE4D8F4]);
    const VINE: Ornament = Ornament(vine, [0x1E5A30, 0x4A9440]);
    const ARCH: Ornament = Ornament(arch, [0x24484C, 0x122C38]);
    const TREE: Ornament = Ornament(tree, [0x6CAC44, 0x6A4A30]);
    const GLOWING: Ornament = Ornament(mushrooms, [0xC070FF, 0xF0E4FF]);
    const BUSH: Ornament = Ornament(tree, [0x2E6C3C, 0x14382C]);
    Scenery {
        tops: &[
            MOSS,
            Ornament(turf, [0x2C6434, 0x44803C]),
            Ornament(flagstones, [0x5C7686, 0x4A6070]),
            Ornament(turf, [0x346C34, 0x548C40]),
        ],
        small: &[FERN, FERN, FERN, MUSHROOMS],
        tall: &[TREE, MUSHROOMS, Ornament(column, [0x8CA498, 0x6C8C7C]), FERN],
        landmark: (Ornament(old_tree, TREE.1), 2.1),
        hanging: &[VINE, VINE, VINE, Ornament(window, [0xC8F0A0, 0x20343C]), Ornament(root, [0x6A4A30, 0x54402C])],
        rays: 0x788020,
        aurora: 0,
        layers: [
            &[Row(ARCH, &[1.3, 3.9, 6.5], -0.4, 2.6)],
            &[
                Row(ARCH, &[0.0, 8.6], 1.4, 8.6),
                Row(VINE, &[1.5, 3.0], 5.2, 2.4),
                Row(VINE, &[4.2, 4.7], 1.3, 2.2),
                Row(MUSHROOMS, &[3.4], -5.1, 3.4),
            ],
            &[
                Row(ARCH, &[0.0], -0.6, 16.0),
                Row(VINE, &[4.6, 6.2], 5.2, 2.2),
                Row(VINE, &[5.8, 6.6], 3.2, 2.6),
                Row(BUSH, &[4.2, 5.4, 6.6], -7.1, 2.4),
                Row(FERN, &[3.0, 5.0], -5.1, 5.0),
            ],
            &[
                Row(Ornament(liana, [0x58B048, 0x30382C]), &[6.6], 0.0, 1.0),
                Row(VINE, &[5.4, 6.0, 6.5], 5.3, 2.8),
                Row(VINE, &[7.0, 7.4], 5.3, 3.6),
                Row(VINE, &[7.3], 2.6, 3.4),
                Row(BUSH, &[5.2, 7.4], -7.4, 2.4),
                Row(GLOWING, &[6.3], -5.0, 4.0),
            ],
        ],
        motes: Motes { colour: 0xE4FFA8, drift: [0.3, 0.35], count: 55 },
    }
};

const AQUEDUCT: Scenery = {
    const GLAZE: Ornament = Ornament(glaze, [0x346890, 0x98D4F0]);
    const ICE: Ornament = Ornament(crystals, [0x98B8EC, 0xDCE4FF]);
    const ICICLES: Ornament = Ornament(icicles, [0x88C8F0, 0xD8F0FF]);
    const ARCADE: Ornament = Ornament(arch, [0x9090D8, 0x5854A8]);
    const FIR: Ornament = Ornament(fir, [0x182858, 0x5C70B4]);
    const SNOWY_FIR: Ornament = Ornament(fir, [0x1C5060, 0xE0ECF8]);
    Scenery {
        tops: &[Ornament(cracks, [0x588CA8, 0x98C8E0]), GLAZE, GLAZE, GLAZE],
        small: &[ICE, Ornament(pebbles, [0xC4D4F0, 0x98B0DC])],
        tall: &[ICE, SNOWY_FIR, Ornament(column, [0x98A8D0, 0xC0CCE8]), SNOWY_FIR],
        landmark: (SNOWY_FIR, 2.1),
        hanging: &[ICICLES],
        rays: 0x302018,
        aurora: 0x20B078,
        layers: [
            &[Row(Ornament(peak, [0x181050, 0xFFFFFF]), &[0.0, 3.4], 0.2, 3.0)],
            &[
                Row(Ornament(peak, [0x201860, 0xF4E8FF]), &[4.9, 7.4], -0.6, 3.6),
                Row(ARCADE, &[0.0, 1.1, 2.2, 3.3, 4.4, 5.5, 6.6, 7.7], -0.9, 1.1),
                Row(ARCADE, &[1.1, 3.3, 5.5, 7.7], -2.9, 2.2),
                Row(ICICLES, &[3.3, 4.4, 5.5, 6.6], -0.35, 0.7),
                Row(Ornament(icefall, [0x70B8FF, 0xD8F4FF]), &[-5.5], -0.3, 1.5),
            ],
            &[Row(FIR, &[2.6, 3.4, 4.3], -5.6, 1.9), Row(FIR, &[5.0, 6.2], -5.4, 2.8)],
            &[
                Row(ICICLES, &[4.6, 6.0, 7.4], 5.1, 1.6),
                Row(FIR, &[7.2], -5.8, 5.0),
                Row(Ornament(crystals, [0xB0D0FF, 0xF0F4FF]), &[5.8], -5.2, 2.4),
            ],
        ],
        motes: Motes { colour: 0xFFFFFF, drift: [-0.9, -2.2], count: 110 },
    }
};

const FORGE: Scenery = {
    const FLAGS: Ornament = Ornament(flagstones, [0x464C6C, 0x363C58]);
    const BRAZIER: Ornament = Ornament(brazier, [0x30283C, 0xFF5A20]);
    const BASALT: Ornament = Ornament(basalt, [0x484C6C, 0x34364E]);
    const CHAIN: Ornament = Ornament(chain, [0x484460, 0x302C44]);
    const SWAG: Ornament = Ornament(swag, [0x30202C, 0x281824]);
    const DARK: Ornament = Ornament(basalt, [0x301828, 0x20101E]);
    const SPIKE: Ornament = Ornament(stalactite, [0x281424, 0x1C0E1C]);
    Scenery {
        tops: &[Ornament(cracks, [0xFF5418, 0xFFC060]), FLAGS],
        small: &[Ornament(pebbles, [0x585C7C, 0x34364E]), Ornament(anvil, [0x6C6C88, 0xFF7030])],
        tall: &[BRAZIER, BASALT, BRAZIER],
        landmark: (Ornament(furnace, [0x38344C, 0xFF5A20]), 2.2),
        hanging: &[Ornament(window, [0xFF5A20, 0x241C30]), CHAIN],
        rays: 0,
        aurora: 0,
        layers: [
            &[Row(Ornament(arch, [0x381828, 0x281020]), &[0.9, 2.7, 4.5, 6.3, 8.1], -0.3, 1.8)],
            &[Row(DARK, &[3.4, 6.2], -5.8, 4.0), Row(SPIKE, &[0.8, 2.2, 3.6, 5.0], 5.1, 1.8)],
            &[
                Row(SWAG, &[3.6, 7.0], 5.0, 6.4),
                Row(Ornament(crucible, [0x5C3C4C, 0xFF5A1C]), &[-6.2], 1.7, 1.7),
                Row(DARK, &[7.4], -5.4, 4.6),
            ],
            &[
                Row(SPIKE, &[5.4, 6.2, 7.0, 7.8], 5.1, 2.2),
                Row(DARK, &[6.8], -5.6, 3.6),
                Row(BRAZIER, &[6.8], -3.7, 1.7),
            ],
        ],
        motes: Motes { colour: 0xFFA040, drift: [0.6, 3.0], count: 70 },
    }
};

const LABYRINTH: Scenery = {
    const FLAGS: Ornament = Ornament(flagstones, [0x307C80, 0x246068]);
    const COLUMN: Ornament = Ornament(column, [0xC8C0B4, 0x9C8454]);
    const BANNER: Ornament = Ornament(banner, [0x8C38A0, 0xF0CC70]);
    const BRAZIER: Ornament = Ornament(brazier, [0xB08C40, 0xFF9C38]);
    const ARCH: Ornament = Ornament(arch, [0x44386C, 0x201840]);
    Scenery {
        tops: &[Ornament(meander, [0x98A870; 2]), FLAGS, FLAGS, Ornament(bricks, [0x3C8480, 0x2C6468])],
        small: &[Ornament(pebbles, [0xE0BC58, 0xB08C40]), Ornament(urn, [0xD88C50, 0x30242C])],
        tall: &[COLUMN, BRAZIER, BRAZIER],
        landmark: (Ornament(shrine, [0xE0B858, 0xFF9C38]), 1.6),
        hanging: &[BANNER, Ornament(window, [0xFFC060, 0x1C2C34])],
        rays: 0x584028,
        aurora: 0,
        layers: [
            &[Row(ARCH, &[0.0, 2.2, 4.4, 6.6], 1.6, 2.2)],
            &[Row(Ornament(maze, [0x30205C, 0xFFB070]), &[0.0], -3.2, 9.5)],
            &[
                Row(ARCH, &[0.0], -0.6, 16.0),
                Row(Ornament(long_banner, BANNER.1), &[5.6], 3.2, 3.0),
                Row(Ornament(mask, [0xC8A058, 0xFFF0C0]), &[-5.6], 2.2, 1.05),
            ],
            &[Row(Ornament(beacon, BRAZIER.1), &[6.3], -2.4, 2.4)],
        ],
        motes: Motes { colour: 0xE0C8FF, drift: [-1.2, -0.4], count: 45 },
    }
};

const TOWER: Scenery = {
    const ASHLAR: Ornament = Ornament(flagstones, [0xA4846A, 0x8C6E58]);
    const IVY: Ornament = Ornament(vine, [0x2C6838, 0x6CA848]);
    const FLAG: Ornament = Ornament(pennant, [0x4C3828, 0x7C48B0]);
    const CLOUD: Ornament = Ornament(cloud, [0xDCE4F0, 0x9CB4DC]);
    const SPIRE: Ornament = Ornament(turret, [0xB09074, 0x5C5488]);
    Scenery {
        tops: &[Ornament(bricks, [0xA88468, 0x8C6854]), ASHLAR, ASHLAR],
        small: &[Ornament(dove, [0xF4F4F8, 0x9CA0B8]), Ornament(fern, [0x4C9440, 0x90C050])],
        tall: &[FLAG, Ornament(merlons, [0xB09074, 0x94765E])],
        landmark: (SPIRE, 1.5),
        hanging: &[IVY, Ornament(window, [0x283450, 0x5C483C]), Ornament(banner, [0x7C48B0, 0xF8F4EC])],
        rays: 0x282410,
        aurora: 0,
        layers: [
            &[
                Row(Ornament(peak, [0x4C70A8, 0xC8D8F0]), &[0.0, 2.2, 4.6, 7.0], -3.4, 1.7),
                Row(CLOUD, &[1.6, 5.0], 2.4, 0.8),
            ],
            &[
                Row(Ornament(fields, [0x4C9050, 0xB0B860]), &[0.0], -3.5, 8.4),
                Row(Ornament(birds, [0x182848; 2]), &[-4.0, 3.2], 2.9, 0.9),
            ],
            &[Row(CLOUD, &[5.8], 1.2, 1.5), Row(CLOUD, &[3.6], -3.2, 1.3)],
            &[Row(SPIRE, &[7.1], -5.6, 4.6), Row(CLOUD, &[5.4], -4.9, 2.2)],
        ],
        motes: Motes { colour: 0xFFFFFF, drift: [3.0, 0.3], count: 25 },
    }
};
