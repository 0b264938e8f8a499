// The search as water. Every vertex knows when it gets wet, so scrubbing changes only one number here.
#import undercroft::frame::{frame, Vertex, NOWHERE, anchor_of, to_world, to_clip, eye, presence, colour_of, has, right_of}

// The flags, as in flood/water.rs.
const OWN_COLOUR: u32 = 1u;
const ON_A_ROUTE: u32 = 2u;
const COLUMN: u32 = 4u;
const BEAD: u32 = 8u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    // How round it is, and how bright its rim.
    @location(2) @interpolate(flat) shape: vec2<f32>,
}

// The same ramp as `water` in palette.rs.
fn by_distance(share: f32) -> vec3<f32> {
    let near = vec3(88.0, 70.0, 226.0);
    let middle = vec3(30.0, 124.0, 228.0);
    let far = vec3(18.0, 176.0, 160.0);
    return pow(mix(mix(near, middle, saturate(share * 2.0)), far, saturate(share * 2.0 - 1.0)) / 255.0, vec3(2.2));
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The offset is a corner from -1 to 1 and a height; the anchor ends in the half-width.
    // The extra holds the minute, the step that takes it and the step that queues it.
    let anchor = anchor_of(in);
    let age = frame.flood.x - mix(in.extra.x, in.extra.y, frame.flood.z);
    let wet = saturate(age + 1.0);
    let queued = frame.flood.z * step(in.extra.z, frame.flood.x) * (1.0 - wet);
    let front = saturate(1.0 - age / frame.flood.w) * saturate(1.0 - frame.reveal * 4.0);
    let on_a_route = has(in.detail, ON_A_ROUTE) * frame.all_routes;

    var colour = mix(by_distance(in.extra.x / frame.flood.y), colour_of(in.detail) * 0.72, has(in.detail, OWN_COLOUR));
    colour = mix(colour * (1.0 - max(0.6 * frame.all_routes, 0.4 * frame.reveal)), vec3(1.0, 0.72, 0.2), on_a_route);
    colour = mix(colour, vec3(0.4, 0.86, 1.0), max(front * front * mix(0.92, 0.6, has(in.detail, OWN_COLOUR)), queued));

    let bead = has(in.detail, BEAD);
    let column = has(in.detail, COLUMN);
    // Old beads shrink, so that the front can be seen through them.
    let settled = mix(1.0, mix(0.6, 1.0, max(front, on_a_route)), bead);
    let size = in.anchor.w * max(wet, queued * 0.42) * settled * (1.0 - frame.water_hidden) * mix(presence(anchor), frame.apart, column);
    let base = to_world(anchor) + vec3(0.0, in.offset.z, 0.0);
    let to_eye = normalize(eye() - base);
    let right = right_of(to_eye);
    let flat = vec3(in.offset.x, 0.0, in.offset.y);
    let facing = right * in.offset.x + cross(to_eye, right) * in.offset.y * bead;
    let world = base + mix(flat, facing, max(bead, column)) * size;

    var out: Surface;
    out.clip = select(to_clip(world), NOWHERE, size <= 0.0);
    out.point = in.offset.xy * vec2(1.0, 1.0 - column);
    out.colour = vec4(colour, mix(1.0, mix(0.8, 1.0, max(front, on_a_route)), max(bead, column)));
    out.shape = vec2(bead, 0.25 + front);
    return out;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let reach = mix(max(abs(in.point.x), abs(in.point.y)), length(in.point), in.shape.x);
    let rim = saturate(reach * 4.0 - 3.0) * in.shape.y;
    let cover = in.colour.a * saturate((1.0 - reach) * 5.0 + 1.0 - in.shape.x);
    return vec4(in.colour.rgb * (0.86 + 0.1 * in.point.y + rim * 0.5), 1.0) * cover;
}
