// Small solid models: the lantern, ladders, keys, doors and portals.
#import undercroft::frame::{frame, Vertex, WARM, anchor_of, to_world, to_clip, facing, standing, lantern_light, colour_of}

// The motions, as in scene/model.rs. The two bits above them name a key.
const HOVER: u32 = 1u;
const KEY: u32 = 2u;
const DOOR: u32 = 3u;
const SPIN: u32 = 4u;
const FACING: u32 = 5u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

fn turned(point: vec3<f32>, angle: f32) -> vec3<f32> {
    let turn = vec2(cos(angle), sin(angle));
    return vec3(dot(point.xz, turn), point.y, dot(point.xz, vec2(-turn.y, turn.x)));
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let motion = in.detail & 7u;
    let held = frame.keys[(in.detail >> 3u) & 3u];
    var offset = in.offset;
    var size = standing(anchor.y);
    var angle = 0.0;
    if motion == HOVER {
        // The lantern stays whole while it glides between floors. On a hidden one only its halo shows.
        size = max(saturate(4.0 - 4.0 * abs(anchor.y - frame.cut)), size) * (1.0 - frame.inside);
        angle = 0.5 + frame.time * 0.35;
        offset.y += 0.025 * sin(frame.time * 2.2);
    } else if motion == KEY {
        angle = facing() + 0.45 * sin(frame.time * 1.3 + anchor.x) + held * 6.0;
        offset = offset * (1.0 - held) + vec3(0.0, 0.04 * sin(frame.time * 2.0 + anchor.z) + held, 0.0);
    } else if motion == DOOR {
        offset.y *= mix(1.0 + 0.7 * frame.inside, 0.05, held);
    } else if motion == SPIN {
        angle = frame.time * 0.9;
    } else if motion == FACING {
        angle = facing();
    }
    let world = to_world(anchor) + turned(offset, angle) * size;
    let normal = turned(in.extra.xyz, angle);
    let daylight = 0.42 + 0.5 * saturate(dot(normal, vec3(-0.42, 0.8, 0.42)));
    let light = vec3(0.85, 0.9, 1.0) * daylight + WARM * lantern_light(world) * 0.5;
    // The fourth number of the anchor is how much the part shines by itself.
    return Surface(to_clip(world), colour_of(in.detail) * mix(light, vec3(1.0), in.anchor.w));
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
