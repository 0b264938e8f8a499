// The route in the whole view. Each quad is one straight piece with round ends; route/tube/mesh.rs builds them.
// As `EDGE` it is wider, dark and a little further off, so it hides the parts behind it and not the pieces that it joins.
#import undercroft::frame::{frame, Vertex, to_world, to_clip, eye, right_of, pixel_at, line_at, colour_of}

// In units of line.
const LEAST_HALF_WIDTH: f32 = 2.2;
const MOST_HALF_WIDTH: f32 = 4.6;
const EDGE_WIDTH: f32 = 1.7;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // Along and across the piece in pixels, and the share of the route that comes before.
    @location(0) point: vec3<f32>,
    @location(1) @interpolate(perspective, centroid) colour: vec3<f32>,
    // Its length and half-width, in pixels.
    @location(2) @interpolate(flat) shape: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The anchor and the extra are the two ends, each with its share of the route. The offset holds which end this is,
    // the half-width in cells with the sign of its side, and the share of that width which it takes.
    let start = to_world(in.anchor.xyz);
    let end = to_world(in.extra.xyz);
    let pixel = pixel_at(start);
    let line = line_at(start);
    var half_width = clamp(abs(in.offset.y), LEAST_HALF_WIDTH * line, MOST_HALF_WIDTH * line) * in.offset.z;
    half_width = max(half_width, 0.5 * line);
    let to_eye = normalize(eye() - start);
    let seen = end - start - to_eye * dot(end - start, to_eye);
    var depth = 0.0;
#ifdef EDGE
    half_width += EDGE_WIDTH * line;
    // The more a piece runs toward the eye, the further behind its end lies the piece that it joins.
    let steepness = abs(dot(end - start, to_eye)) / max(length(seen), 1e-4);
    depth = half_width * clamp(1.5 + 1.6 * steepness, 4.0, 10.0);
#endif
    let along = normalize(seen + right_of(to_eye) * 1e-4);
    let reach = half_width + pixel;
    let corner = vec2(in.offset.x * 2.0 - 1.0, sign(in.offset.y)) * reach;
    let world = mix(start, end, in.offset.x) + along * corner.x + cross(along, to_eye) * corner.y - to_eye * depth;
    let point = vec2(in.offset.x * length(seen) + corner.x, corner.y) / pixel;
    return Surface(to_clip(world), vec3(point, mix(in.anchor.w, in.extra.w, in.offset.x)), colour_of(in.detail), vec2(length(seen), half_width) / pixel);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let away = length(vec2(in.point.x - clamp(in.point.x, 0.0, in.shape.x), in.point.y));
    let is_drawn = frame.tube > 0.0 && in.point.z >= 0.9999 - frame.tube;
    let cover = saturate(in.shape.y - away + 0.5) * f32(is_drawn);
#ifdef EDGE
    if cover < 0.3 {
        discard;
    }
    // `WELL` in palette.rs.
    return vec4(0.00304, 0.00402, 0.00802, cover);
#else
    return vec4(in.colour, 1.0) * cover;
#endif
}
