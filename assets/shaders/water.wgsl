// The search as water. Every vertex knows when it gets wet, so scrubbing changes only one number here.
#import undercroft::frame::{frame, Vertex, NOWHERE, anchor_of, to_world, to_clip, eye, line_at, presence, colour_of, has, right_of}

// The flags, as in flood/water.rs.
const OWN_COLOUR: u32 = 1u;
const ON_A_ROUTE: u32 = 2u;
const COLUMN: u32 = 4u;
const GLOW: u32 = 8u;
const STREAM: u32 = 16u;

// How many times the width of the front fresh water takes to dim.
const AFTERGLOW: f32 = 5.0;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    // Whether it is light and no tile, and how bright its rim.
    @location(2) @interpolate(flat) shape: vec2<f32>,
}

// The same ramp as `water` in palette.rs.
fn by_distance(share: f32) -> vec3<f32> {
    let near = vec3(88.0, 70.0, 226.0);
    let middle = vec3(30.0, 124.0, 228.0);
    let far = vec3(18.0, 176.0, 160.0);
    return pow(mix(mix(near, middle, saturate(share * 2.0)), far, saturate(share * 2.0 - 1.0)) / 255.0, vec3(2.2));
}

// In the whole view the front is a glow, and behind it a stream runs through each passage. That dims to a trace, which
// drains as the route is drawn.
fn light(in: Vertex, age: f32) -> Surface {
    let fresh = saturate(1.0 - age / (frame.flood.w * AFTERGLOW)) * saturate(1.0 - frame.reveal * 3.0);
    let base = to_world(anchor_of(in));
    let to_eye = normalize(eye() - base);
    // The extra ends in the strength of the trace, which is less where more cells lie behind one another.
    var strength = pow(fresh, 5.0) * sqrt(in.extra.w);
    var point = in.offset.xy;
    let right = right_of(to_eye);
    var aside = (right * point.x + cross(to_eye, right) * point.y) * in.anchor.w;
    if (in.detail & STREAM) != 0u {
        // The offset is the way that it runs, and the anchor ends in the side.
        let trace = in.extra.w * step(0.03, in.extra.w) * (1.0 - frame.reveal);
        strength = max(max(fresh * fresh * min(sqrt(in.extra.w) * 3.0, 1.0), trace), has(in.detail, ON_A_ROUTE) * frame.all_routes * 0.8);
        point = vec2(in.anchor.w * 0.8, 0.0);
        aside = normalize(cross(in.offset, to_eye) + 1e-5) * in.anchor.w * clamp(mix(0.12, 0.24, fresh), 1.3 * line_at(base), 7.0 * line_at(base));
    }
    strength *= saturate(age + 1.0) * (1.0 - frame.water_hidden);
    let colour = mix(colour_of(in.detail), vec3(1.0), pow(fresh, 8.0) * 0.6);
    return Surface(select(to_clip(base + aside), NOWHERE, strength < 0.01), point, vec4(colour, strength), vec2(1.0, 0.0));
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The offset is a corner from -1 to 1 and a height; the anchor ends in the half-width.
    // The extra holds the minute, the step that takes it and the step that queues it.
    let anchor = anchor_of(in);
    let age = frame.flood.x - mix(in.extra.x, in.extra.y, frame.flood.z);
    if (in.detail & (GLOW | STREAM)) != 0u {
        return light(in, age);
    }
    let wet = saturate(age + 1.0);
    let queued = frame.flood.z * step(in.extra.z, frame.flood.x) * (1.0 - wet);
    let front = saturate(1.0 - age / frame.flood.w) * saturate(1.0 - frame.reveal * 4.0);
    let on_a_route = has(in.detail, ON_A_ROUTE) * frame.all_routes;

    var colour = mix(by_distance(in.extra.x / frame.flood.y), colour_of(in.detail) * 0.72, has(in.detail, OWN_COLOUR));
    colour = mix(colour * (1.0 - max(0.6 * frame.all_routes, 0.4 * frame.reveal)), vec3(1.0, 0.72, 0.2), on_a_route);
    colour = mix(colour, vec3(0.4, 0.86, 1.0), max(front * front * mix(0.92, 0.6, has(in.detail, OWN_COLOUR)), queued));

    let column = has(in.detail, COLUMN);
    let size = in.anchor.w * max(wet, queued * 0.42) * (1.0 - frame.water_hidden) * mix(presence(anchor), frame.apart, column);
    let base = to_world(anchor) + vec3(0.0, in.offset.z, 0.0);
    let flat = vec3(in.offset.x, 0.0, in.offset.y);
    let world = base + mix(flat, right_of(normalize(eye() - base)) * in.offset.x, column) * size;
    var out: Surface;
    out.clip = select(to_clip(world), NOWHERE, size <= 0.0);
    out.point = in.offset.xy * vec2(1.0, 1.0 - column);
    out.colour = vec4(colour, mix(1.0, mix(0.8, 1.0, max(front, on_a_route)), column));
    out.shape = vec2(0.0, 0.25 + front);
    return out;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let rim = saturate(max(abs(in.point.x), abs(in.point.y)) * 4.0 - 3.0) * in.shape.y;
    let tile = vec4(in.colour.rgb * (0.86 + 0.1 * in.point.y + rim * 0.5), 1.0);
    let soft = saturate(1.0 - dot(in.point, in.point));
    return mix(tile, vec4(in.colour.rgb, 0.85) * soft * soft * soft, in.shape.x) * in.colour.a;
}
