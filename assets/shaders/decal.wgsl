// What is painted flat on a cell's ground: shadows, light and marks.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, ahead, pixel_at, presence, colour_of}

// The kinds, as in art/flat.rs.
const SHADOW: u32 = 0u;
const POOL: u32 = 1u;
const BORDER_EXIT: u32 = 2u;
const HOOFPRINTS: u32 = 3u;
const RING: u32 = 4u;
const PERIL: u32 = 5u;
const STEP: u32 = 6u;
const FRAME: u32 = 7u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // From the middle of the cell. It points along y.
    @location(0) point: vec2<f32>,
    // With the size of a pixel.
    @location(1) @interpolate(flat) colour: vec4<f32>,
    @location(2) @interpolate(flat) kind: u32,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    // In first person a step to the side would only be a corner at the edge of the view.
    let is_aside = frame.inside > 0.5 && (in.detail & 255u) >= STEP && dot(anchor - frame.actors[0].xyz, ahead()) < 0.5;
    let world = to_world(anchor) + in.offset * presence(anchor) * f32(!is_aside);
    return Surface(to_clip(world), in.extra.xy, vec4(colour_of(in.detail), pixel_at(world) / in.extra.z), in.detail & 255u);
}

// 1 where `distance` is below zero, with an edge one pixel wide.
fn inside(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// A cloven hoof that points along y.
fn hoof(point: vec2<f32>) -> f32 {
    let half = vec2(abs(point.x) - 0.055, point.y);
    return (length(half / vec2(0.048 - half.y * 0.12, 0.12)) - 1.0) * 0.05;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let pixel = in.colour.w * 1.4;
    let paint = vec4(in.colour.rgb, 1.0);
    let p = in.point;
    let radius = length(p);
    let fading = saturate(1.0 - radius * 2.0);
    let disc = inside(radius - 0.44, pixel);
    let ring = inside(abs(radius - 0.41) - 0.035, pixel);
    switch in.kind {
        case SHADOW: { return paint * smoothstep(0.0, 0.6, fading) * 0.6; }
        case POOL: { return paint * smoothstep(0.0, 0.8, fading) * 0.8; }
        case BORDER_EXIT: {
            let square = max(abs(p.x), abs(p.y));
            let ripple = fract(radius * 3.0 - frame.time * 0.5);
            return paint * max(inside(abs(square - 0.41) - 0.03, pixel), 0.55 + 0.4 * ripple * fading) * inside(square - 0.44, pixel);
        }
        case HOOFPRINTS: {
            let stride = vec2(0.16, 0.19);
            return paint * max(inside(min(hoof((p - stride) * 0.72), hoof((p + stride) * 0.72)), pixel), fading * 0.4);
        }
        case STEP, FRAME: {
            let edge = length(max(abs(p) - 0.36, vec2(0.0))) - 0.09;
            let head = max(p.y + abs(p.x) - 0.37, 0.14 - p.y);
            // In first person the fill is all the ground that a step into the air has.
            let middle = max(inside(head, pixel) * frame.inside * f32(in.kind == STEP), inside(edge, pixel) * mix(0.7, 0.42, frame.inside)) * max(f32(in.kind == STEP), frame.inside);
            let deep = vec4(paint.rgb * mix(paint.rgb, vec3(1.1, 0.9, 0.5), frame.inside), 1.0);
            return deep * max(inside(abs(edge) - 0.03, pixel), middle) * (1.0 - 0.35 * frame.inside);
        }
        case RING: { return paint * ring; }
        case PERIL, default: {
            let cross = inside(abs(abs(p.x) - abs(p.y)) - 0.07, pixel) * inside(radius - 0.3, pixel);
            return paint * max(max(ring, cross), disc * 0.35);
        }
    }
}
