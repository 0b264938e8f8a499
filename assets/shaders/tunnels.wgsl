// The whole view's tunnels: as a ribbon's pieces, but there are thousands, so each pixel does next to nothing.
// As `SOLID` they are pipes, which shrink away where they would hide the player or the exit.
#import undercroft::frame::{frame, Vertex, to_world, to_clip, eye, pixel_at, colour_of}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) across: f32,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

// 0 within `radius` of the line of sight to `seen` or of that point itself, and 1 well clear of both.
fn clear_of(at: vec3<f32>, seen: vec3<f32>, radius: f32) -> f32 {
    let sight = normalize(eye() - seen);
    let nearest = seen + sight * max(dot(at - seen, sight), 0.0);
    return smoothstep(radius, radius + 1.5, distance(at, nearest));
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let start = to_world(in.anchor.xyz);
    let end = to_world(in.extra.xyz);
    let at = mix(start, end, in.offset.x) + vec3(0.0, in.offset.z, 0.0);
    let along = normalize(end - start);
#ifdef SOLID
    let middle = mix(start, end, 0.5);
    let half_width = in.anchor.w * step(0.5, clear_of(middle, frame.lantern.xyz, 4.8) * clear_of(middle, to_world(frame.exit), 2.0));
    // What lies far from the eye sinks into the dark, and upright pipes catch less light.
    let depth = dot(middle - frame.block.xyz, normalize(frame.block.xyz - eye())) / frame.block.w;
    let colour = vec4(mix(colour_of(in.detail) * (1.15 - 0.6 * abs(along.y) - 0.3 * abs(along.z)), frame.wall.rgb * 0.25, smoothstep(-0.9, 0.5, depth) * 0.93), 1.0);
#else
    let half_width = max(in.anchor.w, pixel_at(at) * 0.7);
    let colour = vec4(colour_of(in.detail) * vec3(0.6, 0.72, 1.0), 1.0) * in.extra.w;
#endif
    let across = normalize(cross(along, eye() - at) + vec3(1e-5, 0.0, 0.0)) * sign(in.offset.y);
    let world = at + (across + along * (in.offset.x * 2.0 - 1.0) * 0.8) * half_width;
    return Surface(to_clip(world), sign(in.offset.y), colour);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return in.colour * (1.15 - in.across * in.across);
}
