// What every look shares: this frame's settings, the vertex layout, and the way from the grid to the world.
#define_import_path undercroft::frame

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

// Mirrors `FrameUniform` in scene/frame.rs.
struct Frame {
    // Its place in the world, and its strength.
    lantern: vec4<f32>,
    wall: vec4<f32>,
    ground: vec4<f32>,
    backdrop: vec4<f32>,
    // The middle of the free part of the screen, and one over its size, in pixels.
    free: vec4<f32>,
    // How far each key has been picked up.
    keys: vec4<f32>,
    // Where the lantern and each heavy thing is, in the grid's units.
    actors: array<vec4<f32>, 6>,
    // Where the timeline stands, the minutes that the colours run over, 1 if it counts steps, and the width of the front.
    flood: vec4<f32>,
    // The lowest and highest floor on show.
    floors: vec2<f32>,
    // The floor that the dungeon is cut at.
    cut: f32,
    // The height from one floor to the next.
    spacing: f32,
    // 0 in the slice, 1 where every floor on show is seen in full.
    apart: f32,
    time: f32,
    // The size in the world of one pixel, one unit from the eye.
    pixel: f32,
    // 1 in first person.
    inside: f32,
    // How much of a route that draws itself is drawn.
    reveal: f32,
    // 1 while every shortest route is shown.
    all_routes: f32,
    // How far the gates have swapped, and how far the levers are thrown.
    swapped: f32,
    lever: f32,
    // How far the water has drained away, to leave the stage to a route that is acted out.
    drained: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> frame: Frame;

struct Vertex {
    @builtin(instance_index) instance: u32,
    // From the anchor, in the world's units.
    @location(0) offset: vec3<f32>,
    // In the grid's units, from the entity: column, floor, row. The fourth number is each look's own.
    @location(1) anchor: vec4<f32>,
    @location(2) extra: vec4<f32>,
    @location(3) detail: u32,
}

const WALL_HEIGHT: f32 = 0.46;
const WARM: vec3<f32> = vec3(1.0, 0.5, 0.13);
// A vertex sent here draws nothing.
const NOWHERE: vec4<f32> = vec4(2.0, 2.0, 2.0, 1.0);

fn anchor_of(vertex: Vertex) -> vec3<f32> {
    return get_world_from_local(vertex.instance)[3].xyz + vertex.anchor.xyz;
}

fn to_world(grid: vec3<f32>) -> vec3<f32> {
    return vec3(grid.x, grid.y * frame.spacing, grid.z);
}

fn to_clip(world: vec3<f32>) -> vec4<f32> {
    return view.clip_from_world * vec4(world, 1.0);
}

fn eye() -> vec3<f32> {
    return view.world_position;
}

// Where the side panel begins, in pixels.
fn free_right() -> f32 {
    return frame.free.x + 0.5 / frame.free.z;
}

// The level direction across a line of sight. The nudge keeps it defined when seen from straight above.
fn right_of(to_eye: vec3<f32>) -> vec3<f32> {
    return normalize(cross(vec3(0.0, 1.0, 0.0), to_eye) + vec3(1e-5, 0.0, 0.0));
}

fn pixel_at(world: vec3<f32>) -> f32 {
    return distance(world, view.world_position) * frame.pixel;
}

// 1 for a floor on show, falling to 0 as it leaves. Things grow and shrink by this, which needs no blending.
fn presence(floor: f32) -> f32 {
    return saturate(floor - frame.floors.x + 1.0) * saturate(frame.floors.y - floor + 1.0);
}

// How many floors a floor lies under the cut, where the slice hides it.
fn burial(floor: f32) -> f32 {
    return max(frame.cut - floor, 0.0) * (1.0 - frame.apart);
}

// The presence of what stands on a floor, which is gone once the floor is buried.
fn standing(floor: f32) -> f32 {
    return presence(floor) * saturate(1.0 - burial(floor));
}

fn backdrop(pixel: vec2<f32>) -> vec3<f32> {
    let away = (pixel - frame.free.xy) * frame.free.zw;
    return frame.backdrop.rgb * (0.2 + 0.8 / (1.0 + 7.0 * dot(away, away)));
}

// Falls off where the panels begin, so that a large floor sinks into the dark behind them.
fn vignette(clip: vec4<f32>) -> f32 {
    let pixel = (clip.xy / max(clip.w, 0.01) * vec2(0.5, -0.5) + 0.5) * view.viewport.zw;
    let away = abs(pixel - frame.free.xy) * frame.free.zw;
    let near = saturate((0.585 - away) / 0.13);
    return max(near.x * near.x * near.y * near.y, frame.inside);
}

fn hash(point: vec2<f32>) -> f32 {
    let p = fract(point * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 23.0;
    return fract(p.x * p.y * (p.x + p.y));
}

// The colour in the top three bytes of a vertex's detail, made linear.
fn colour_of(detail: u32) -> vec3<f32> {
    return pow(unpack4x8unorm(detail).wzy, vec3(2.2));
}

// 1 if a vertex's detail has a flag, and otherwise 0.
fn has(detail: u32, flag: u32) -> f32 {
    return f32((detail & flag) != 0u);
}
