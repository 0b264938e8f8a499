// The ground: the brightest and calmest surface, a tile to a cell.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, pixel_at, presence, in_view, sunk, rock_beside, lone_corners, occlusion, hash, has}

// As in scene/surfaces.rs.
const OVER_A_DROP: u32 = 0x8000000u;
const UNDER_A_SHAFT: u32 = 0x10000000u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // Across the tile from 0 to 1.
    @location(0) point: vec2<f32>,
    // With how many pixels a cell spans.
    @location(1) colour: vec4<f32>,
    @location(2) @interpolate(flat) sides: vec4<f32>,
    @location(3) @interpolate(flat) corners: vec4<f32>,
    // Up, and down.
    @location(4) @interpolate(flat) leads: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let world = to_world(anchor) + in.offset * presence(anchor);
    let tone = 0.85 + 0.1 * hash(anchor.xz + anchor.y * 3.7) + 0.18 * fract((anchor.x + anchor.z) * 0.5);
    var colour = mix(frame.ground.rgb, frame.ground.rgb * 0.72 + frame.haze.rgb * 0.2, has(in.detail, OVER_A_DROP));
    colour *= tone * mix(vec3(0.78, 0.75, 0.72), vec3(1.0), in_view(anchor.y));
    let away = anchor + in.offset - frame.actors[0].xyz;
    colour *= mix(vec3(0.93, 0.9, 0.89), vec3(1.3, 1.02, 0.5), frame.lantern.w * saturate(1.0 - abs(away.y)) / (1.0 + dot(away, away) * 0.4));
    let u = vec3(1.0, 0.0, 0.0);
    let v = vec3(0.0, 0.0, 1.0);
    let span = 1.0 / pixel_at(world);
    return Surface(to_clip(world), in.offset.xz + 0.5, vec4(sunk(colour, to_clip(world)), span), rock_beside(in.detail, u, v) * 0.58, lone_corners(in.detail, u, v) * 0.58, vec2(has(in.detail, UNDER_A_SHAFT), has(in.detail, OVER_A_DROP)));
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let from_middle = abs(in.point - 0.5);
    let joint = saturate((max(from_middle.x, from_middle.y) - 0.49) * in.colour.w * 0.7 + 0.8);
    // A small ladder under a way up, and a small hole over a way down, side by side where there are both.
    let aside = vec2(0.19 * in.leads.x * in.leads.y, 0.0);
    let to_hole = abs(in.point - 0.5 - aside);
    let hole = 0.17 - max(max(to_hole.x, to_hole.y), (to_hole.x + to_hole.y) * 0.707);
    let to_ladder = abs(in.point - 0.5 + aside);
    let rungs = min(0.022 - abs(abs(to_ladder.y - 0.075) - 0.075), 0.1 - to_ladder.x);
    let ladder = max(min(0.02 - abs(to_ladder.x - 0.1), 0.25 - to_ladder.y), rungs);
    let inlay = saturate(vec2(ladder, hole) * in.colour.w * 0.7 + 0.5) * in.leads;
    return vec4(in.colour.rgb * occlusion(in.point, in.sides, in.corners, 0.3) * (1.0 - 0.36 * joint - inlay.x * vec3(0.42, 0.64, 0.88) - inlay.y * 0.9), 1.0);
}
