// What is drawn flat on a cell's ground: holes, pits, currents and pads.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, eye, pixel_at, standing, colour_of}

// The kinds, as in scene/model.rs.
const HOLE: u32 = 0u;
const PIT: u32 = 1u;
const CURRENT: u32 = 2u;
const EXIT: u32 = 3u;
const START: u32 = 4u;
const PORTAL: u32 = 5u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // From the middle of the cell. A current flows along y.
    @location(0) point: vec2<f32>,
    // How far the line of sight moves sideways as it goes one unit down.
    @location(1) slant: vec2<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) kind: u32,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let world = to_world(anchor) + in.offset * standing(anchor.y);
    let sight = world - eye();
    let slant = sight.xz / max(-sight.y, 0.05);
    return Surface(to_clip(world), in.extra.xy, slant, vec4(colour_of(in.detail), pixel_at(world)), in.detail & 255u);
}

// 1 where `distance` is below zero, with an edge one pixel wide.
fn inside(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let pixel = in.colour.w * 1.2;
    let colour = in.colour.rgb;
    let p = in.point;
    let radius = length(p);
    let square = max(abs(p.x), abs(p.y));
    let angle = atan2(p.y, p.x);
    switch in.kind {
        case HOLE: {
            // The shaft is painted: the line of sight is followed to the wall that it meets.
            let depths = (0.3 - p * sign(in.slant)) / max(abs(in.slant), vec2(0.001));
            let depth = min(depths.x, depths.y);
            let courses = 0.7 + 0.3 * step(0.2, fract(depth * 6.0));
            let wall = colour * select(0.13, 0.24, depths.y < depths.x) * courses * pow(saturate(1.0 - depth / 0.8), 2.5);
            return vec4(mix(colour * 0.8, wall, inside(square - 0.3, pixel)), 1.0) * inside(square - 0.345, pixel);
        }
        case PIT: {
            let teeth = 0.27 + 0.16 * abs(fract(angle * 1.432) - 0.5);
            let swirl = 0.5 + 0.5 * sin(angle * 3.0 + radius * 26.0 + frame.time * 3.0);
            let throat = colour * swirl * radius * radius * 1.6;
            return vec4(mix(colour * 0.8, throat, inside(radius - teeth, pixel)), 1.0) * inside(radius - 0.41, pixel);
        }
        case CURRENT: {
            let wave = abs(fract((p.y + abs(p.x)) * 2.4 - frame.time * 1.1) - 0.5) / 2.4;
            let chevron = inside(wave - 0.06, pixel * 1.4) * inside(abs(p.x) - 0.27, pixel) * saturate((0.46 - abs(p.y)) * 9.0);
            return vec4(mix(colour * 0.1, colour, chevron), 0.92) * inside(square - 0.46, pixel);
        }
        case PORTAL: {
            let swirl = 0.5 + 0.5 * sin(angle * 4.0 - radius * 18.0 + frame.time * 2.5);
            return vec4(colour * (0.03 + swirl * radius * radius * 2.6), 1.0) * inside(radius - 0.4, pixel);
        }
        case EXIT: {
            let ripple = fract(radius * 3.0 - frame.time * 0.5);
            let glow = max(inside(abs(square - 0.41) - 0.03, pixel), 0.2 + 0.5 * ripple * ripple * saturate(1.0 - radius * 2.0));
            return vec4(colour * glow, 0.4 + 0.6 * glow) * inside(square - 0.44, pixel);
        }
        case START, default: {
            return vec4(colour, 1.0) * 0.55 * inside(abs(radius - 0.36) - 0.02, pixel);
        }
    }
}
