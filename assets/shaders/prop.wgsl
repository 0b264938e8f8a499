// Solid models, whose light is baked into their colours. `art/model.rs` builds them.
#import bevy_pbr::mesh_functions::get_world_from_local
#import undercroft::frame::{frame, Vertex, to_world, to_clip, eye, standing, colour_of}

// The stances.
const FACING: u32 = 1u;
const FLOATING: u32 = 2u;
const TURNING: u32 = 3u;
const SPINNING: u32 = 4u;
const ROLLING: u32 = 5u;
const FLICKERING: u32 = 6u;
const FLOWING: u32 = 7u;

// The drivers, after none and the four keys.
const SHUT_GATE: u32 = 5u;
const OPEN_GATE: u32 = 6u;
const LEVER: u32 = 7u;

const LIGHT: vec3<f32> = vec3(-0.4, 0.72, 0.57);

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

fn turned(point: vec2<f32>, angle: f32) -> vec2<f32> {
    let turn = vec2(cos(angle), sin(angle));
    return vec2(dot(point, turn), dot(point, vec2(-turn.y, turn.x)));
}

// 1 where the lantern or something heavy stands. A bump does not count, and one thing may hand over to the next.
fn weight_on(anchor: vec3<f32>) -> f32 {
    var weight = 0.0;
    for (var actor = 0u; actor < 6u; actor++) {
        weight += saturate(1.0 - distance(frame.actors[actor].xyz, anchor));
    }
    return saturate(weight * 2.0 - 0.6);
}

fn drive(driver: u32, anchor: vec3<f32>) -> f32 {
    switch driver {
        case 0u: { return 0.0; }
        case 1u, 2u, 3u, 4u: { return frame.keys[driver - 1u]; }
        case SHUT_GATE: { return max(frame.swapped, weight_on(anchor)); }
        case OPEN_GATE: { return max(1.0 - frame.swapped, weight_on(anchor)); }
        case LEVER: { return frame.lever; }
        default: { return weight_on(anchor); }
    }
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let entity = get_world_from_local(in.instance);
    let anchor = entity[3].xyz + in.anchor.xyz;
    let stance = in.detail & 7u;
    let driven = drive((in.detail >> 3u) & 15u, anchor);
    var offset = (entity * vec4(in.offset + in.extra.xyz * driven, 0.0)).xyz;
    var colour = mix(colour_of(in.detail), vec3(0.58, 0.78, 1.0), in.extra.w * driven);

    let base = to_world(anchor);
    let to_eye = eye() - base;
    var angle = atan2(to_eye.x, to_eye.z);
    let phase = frame.time + dot(in.anchor.xz, vec2(1.7, 2.3));
    if stance == FACING || stance == FLOATING || stance == FLICKERING {
        offset.y += f32(stance == FLOATING) * 0.025 * sin(phase * 2.2);
        offset.x += f32(stance == FLICKERING) * 0.02 * sin(phase * 7.0 + offset.y * 14.0);
        let lean = max(atan2(to_eye.y, length(to_eye.xz)) - 0.66, 0.0) * (1.0 - frame.inside);
        let leant = turned(offset.yz, lean * 0.8);
        // In first person all of it must fit under the ceiling.
        offset = vec3(offset.x, leant.x + lean * 0.15, leant.y + lean * 0.3) * mix(1.0, 0.78, frame.inside);
    } else if stance == SPINNING {
        angle = frame.time * 0.9;
    } else if stance != TURNING {
        angle = 0.0;
    }
    if stance == ROLLING {
        let normal = normalize((entity * vec4(in.extra.xyz, 0.0)).xyz);
        colour *= pow(0.56 + 0.48 * max(dot(normal, LIGHT), 0.0) + 0.06 * normal.y, 2.2);
        offset.y += 0.38;
    } else if stance == FLOWING {
        colour *= 0.72 + 0.28 * sin(frame.time * 5.0 - length(offset.xz) * 6.0);
    }
    let level = turned(offset.xz, angle);
    // What moves between floors stays whole on its way.
    let size = max(standing(anchor.y), saturate(4.0 - 4.0 * abs(anchor.y - frame.cut)));
    return Surface(to_clip(base + vec3(level.x, offset.y, level.y) * size), colour);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
