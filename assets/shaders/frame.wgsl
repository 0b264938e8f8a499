// What every look shares: this frame's settings, the vertex layout, and the way from the grid to the world.
#define_import_path undercroft::frame

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

// Mirrors `FrameUniform` in scene/frame.rs.
struct Frame {
    // Its place in the world, and its strength.
    lantern: vec4<f32>,
    wall: vec4<f32>,
    ground: vec4<f32>,
    shade: vec4<f32>,
    haze: vec4<f32>,
    seam: vec4<f32>,
    // How far each key has been picked up.
    keys: vec4<f32>,
    // Where the lantern and each heavy thing is, in the grid's units.
    actors: array<vec4<f32>, 6>,
    // Where the timeline stands, the minutes that the colours run over, 1 if it counts steps, and the width of the front.
    flood: vec4<f32>,
    // The middle of the lit part of the screen and one over half its size, in pixels, or else nothing.
    vignette: vec4<f32>,
    // The first column and row of the part of each floor that is on show, and the ones after its last.
    region: vec4<f32>,
    // How much more than a storey each of the first four steps rises, from the lowest floor on show.
    rises: vec4<f32>,
    // How many moves from the route or the lantern the whole view's maze stands out, how strongly, and how strong the rest is.
    ghost: vec3<f32>,
    // The cell that is pointed at, in the grid's units, and 1 while every piece is to duck.
    looked_at: vec4<f32>,
    // From one floor to the next.
    storey: vec3<f32>,
    // The floor in view.
    cut: f32,
    // The lowest and highest floor on show.
    floors: vec2<f32>,
    // Where the side panel begins, in pixels.
    panel: f32,
    // 0 in the slice, 1 where every floor on show is seen in full.
    apart: f32,
    time: f32,
    // The size in the world of one pixel, one unit from the eye.
    pixel: f32,
    // The same of the unit that lines are measured in: a point, or more in a window larger than 1280×720.
    line: f32,
    // 1 in first person.
    inside: f32,
    // How much of a route that draws itself is drawn.
    reveal: f32,
    // 1 while every shortest route is shown.
    all_routes: f32,
    // How far the gates have swapped, and how far the levers are thrown.
    swapped: f32,
    lever: f32,
    water_hidden: f32,
    // How far the lantern has left by an exit.
    escaped: f32,
    // 1 where what shines may bloom.
    bloom: f32,
    // How much of the route's tube is drawn, from the exit back.
    tube: f32,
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

// A vertex sent here draws nothing.
const NOWHERE: vec4<f32> = vec4(2.0, 2.0, 2.0, 1.0);
// In first person all is dark this many cells away, where scene/interior.rs stops building.
const REACH: f32 = 9.0;

const LAMPLIGHT: vec3<f32> = vec3(1.5, 0.9, 0.34);

fn anchor_of(vertex: Vertex) -> vec3<f32> {
    return get_world_from_local(vertex.instance)[3].xyz + vertex.anchor.xyz;
}

fn to_world(grid: vec3<f32>) -> vec3<f32> {
    let extra = dot(frame.rises, saturate(grid.y - frame.floors.x - vec4(0.0, 1.0, 2.0, 3.0)));
    return vec3(grid.x, extra, grid.z) + frame.storey * grid.y;
}

fn to_clip(world: vec3<f32>) -> vec4<f32> {
    return view.clip_from_world * vec4(world, 1.0);
}

fn eye() -> vec3<f32> {
    return view.world_position;
}

// The level direction across a line of sight. The nudge keeps it defined when seen from straight above.
fn right_of(to_eye: vec3<f32>) -> vec3<f32> {
    return normalize(cross(vec3(0.0, 1.0, 0.0), to_eye) + vec3(1e-5, 0.0, 0.0));
}

fn pixel_at(world: vec3<f32>) -> f32 {
    return distance(world, view.world_position) * frame.pixel;
}

fn line_at(world: vec3<f32>) -> f32 {
    return distance(world, view.world_position) * frame.line;
}

// 1 for the middle of a cell in the part of its floor that is on show, and 0 for the next one out.
fn in_region(grid: vec3<f32>) -> f32 {
    let inside = min(grid.xz - frame.region.xy, frame.region.zw - grid.xz);
    return saturate(min(inside.x, inside.y) + 0.5);
}

// 1 for a cell on show, falling to 0 as it leaves. Things grow and shrink by this, which needs no blending.
fn presence(grid: vec3<f32>) -> f32 {
    return saturate(grid.y - frame.floors.x + 1.0) * saturate(frame.floors.y - grid.y + 1.0) * in_region(grid);
}

// 1 on the floor in view, and 0 on the others, which are dimmer.
fn in_view(floor: f32) -> f32 {
    return saturate(1.0 - abs(floor - frame.cut));
}

// A floor that fills the screen sinks into its place's haze toward the edges, so that the eye goes to the player.
fn sunk(colour: vec3<f32>, clip: vec4<f32>) -> vec3<f32> {
    let pixel = (clip.xy / max(clip.w, 0.01) * vec2(0.5, -0.5) + 0.5) * view.viewport.zw;
    let away = (pixel - frame.vignette.xy) * frame.vignette.zw;
    return mix(colour, colour * (frame.wall.rgb * 0.8 + frame.haze.rgb * 0.14) + frame.shade.rgb, smoothstep(0.45, 1.5, length(away)) * 0.95);
}

// In first person, how much of a point the dark leaves.
fn clarity(world: vec3<f32>) -> f32 {
    let left = saturate(1.0 - distance(world, frame.lantern.xyz) / REACH);
    return left * sqrt(left);
}

// The way that the eye looks, laid level.
fn ahead() -> vec3<f32> {
    return view.world_from_view[2].xyz * vec3(-1.0, 0.0, -1.0);
}

// In first person the lantern is held out and low, so that its pool lies ahead and the edges of the view are dark.
fn from_light(world: vec3<f32>) -> vec3<f32> {
    return world - frame.lantern.xyz - ahead() * 0.7 + vec3(0.0, 0.12, 0.0);
}

// Walls keep their place's colour, and the lantern's own shows in a pool on the ground.
fn by_lantern(colour: vec3<f32>, from_light: vec3<f32>) -> vec3<f32> {
    let pool = 1.0 / (0.72 + dot(from_light, from_light) * 1.5);
    let own = colour * (vec3(1.5, 1.0, 0.56) * pool * (pool * 0.7 + 0.35) + vec3(0.4, 0.32, 0.22) * saturate(pool * 22.0) * saturate(0.45 - from_light.y) + frame.haze.rgb * 0.06 + 0.035);
    return mix(own, (colour.g + 0.1) * LAMPLIGHT * pool, saturate((pool - 0.55) * 1.3 * saturate(0.2 - from_light.y * 3.0)));
}

// Whether there is rock at an offset, by one bit for each of the 27 cells around and including a cell.
fn is_rock(around: u32, offset: vec3<f32>) -> f32 {
    return f32((around >> u32(dot(offset + 1.0, vec3(1.0, 9.0, 3.0)) + 0.5)) & 1u);
}

// The same at −u, u, −v and v.
fn rock_beside(around: u32, u: vec3<f32>, v: vec3<f32>) -> vec4<f32> {
    return vec4(is_rock(around, -u), is_rock(around, u), is_rock(around, -v), is_rock(around, v));
}

// The corners of a face that have rock across them, and none at either side.
fn lone_corners(around: u32, u: vec3<f32>, v: vec3<f32>) -> vec4<f32> {
    let sides = rock_beside(around, u, v);
    return rock_beside(around, u + v, u - v).xzwy * (1.0 - sides.xxyy) * (1.0 - sides.zwzw);
}

// How much light reaches a point of a face, from 0 to 1 across it, past the rock at its sides and corners.
fn occlusion(point: vec2<f32>, sides: vec4<f32>, corners: vec4<f32>, reach: f32) -> f32 {
    let near = saturate(1.0 - vec4(point.x, 1.0 - point.x, point.y, 1.0 - point.y) / reach);
    let soft = near * near;
    let light = 1.0 - soft * sides;
    return light.x * light.y * light.z * light.w * (1.0 - dot(soft.xxyy * soft.zwzw, corners));
}

fn hash(point: vec2<f32>) -> f32 {
    let p = fract(point * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 23.0;
    return fract(p.x * p.y * (p.x + p.y));
}

// The colour in the top three bytes of a vertex's detail, made linear.
fn colour_of(detail: u32) -> vec3<f32> {
    let colour = unpack4x8unorm(detail).wzy;
    return colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125);
}

// 1 if a vertex's detail has a flag, and otherwise 0.
fn has(detail: u32, flag: u32) -> f32 {
    return f32((detail & flag) != 0u);
}
