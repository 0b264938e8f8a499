//! Where the grid lies in the world: x is the column, y the floor and z the row.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Motion, Phase, ease},
        state::{NewLevel, ViewPlan},
    },
    dungeon::{Cell, Direction, Size},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<FloorLayout>()
        .add_systems(Update, glide.in_set(Phase::Animate))
        .init_resource::<SkipGlide>()
        .add_observer(|_: On<NewLevel>, mut skip: ResMut<SkipGlide>| skip.0 = true);
}

/// The middle of a cell's ground, in the grid's units.
pub(crate) fn ground_of(cell: Cell) -> Vec3 {
    vec3(cell.column as f32 + 0.5, cell.floor as f32, cell.row as f32 + 0.5)
}

pub(crate) fn toward(direction: Direction) -> Vec3 {
    let [floors, rows, columns] = direction.offset();
    ivec3(columns, floors, rows).as_vec3()
}

/// How far apart the whole view sets floors, where no route decides that.
pub(crate) fn whole_rise(size: Size) -> f32 {
    (size.rows().max(size.columns()) as f32 * 1.05 / size.floors() as f32).clamp(1.0, 6.0)
}

/// The way from one floor to the next, in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Storeys {
    pub step: Vec3,
    /// How much more than that each of the first four steps rises, from the lowest floor on show.
    pub extra: Vec4,
}

impl Storeys {
    pub fn even(rise: f32) -> Self {
        Self { step: Vec3::Y * rise, extra: Vec4::ZERO }
    }

    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self { step: self.step.lerp(to.step, share), extra: self.extra.lerp(to.extra, share) }
    }
}

/// How the floors are stacked. As a resource it glides toward what the viewpoint asks for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FloorLayout {
    pub cut: f32,
    pub lowest: f32,
    pub highest: f32,
    /// The camera sets this, since it depends on how the floors are looked at.
    pub storeys: Storeys,
    /// 0 in the slice, 1 where every floor on show is seen in full.
    pub apart: f32,
}

impl FloorLayout {
    /// Where it comes to rest.
    pub fn of(plan: &ViewPlan) -> Self {
        Self {
            cut: plan.floor as f32,
            lowest: plan.lowest as f32,
            highest: plan.highest as f32,
            storeys: Storeys::even(1.0),
            apart: f32::from(!plan.draws_one_floor),
        }
    }

    pub fn to_world(self, grid: Vec3) -> Vec3 {
        let climbed = (Vec4::splat(grid.y - self.lowest) - vec4(0.0, 1.0, 2.0, 3.0)).clamp(Vec4::ZERO, Vec4::ONE);
        grid.with_y(self.storeys.extra.dot(climbed)) + self.storeys.step * grid.y
    }

    /// Where a floor's corner is.
    pub fn origin(self, floor: f32) -> Vec3 {
        self.to_world(Vec3::Y * floor)
    }

    /// The floors with anything on show.
    pub fn floors(self) -> RangeInclusive<u32> {
        self.lowest.floor() as u32..=self.highest.ceil() as u32
    }
}

/// Set when another level is opened, so that nothing glides over from the last one.
#[derive(Resource, Default)]
struct SkipGlide(bool);

fn glide(mut layout: ResMut<FloorLayout>, plan: Res<ViewPlan>, motion: Res<Motion>, mut skip: ResMut<SkipGlide>) {
    let goal = FloorLayout::of(&plan);
    if std::mem::take(&mut skip.0) || plan.is_inside {
        layout.set_if_neq(goal);
        return;
    }
    let quick = motion.blend(15.0);
    let slow = motion.blend(9.0);
    // A leap of many floors would build each of them on the way.
    let near = |from: f32, to: f32| ease(from.clamp(to - 3.0, to + 3.0), to, quick);
    let next = FloorLayout {
        cut: near(layout.cut, goal.cut),
        lowest: near(layout.lowest, goal.lowest),
        highest: near(layout.highest, goal.highest),
        storeys: layout.storeys,
        apart: ease(layout.apart, goal.apart, slow),
    };
    layout.set_if_neq(next);
}
