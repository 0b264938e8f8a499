// The whole view's maze, which is seen through. scene/ghost.rs builds it.
#import undercroft::frame::{frame, Vertex, NOWHERE, to_world, to_clip, eye, right_of, colour_of}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The extra holds the moves from the route or the lantern, the opacity when all of the maze is shown, and 1 for
    // what gives way to a tube.
    let near = saturate(1.0 - in.extra.x / frame.ghost.x);
    let opacity = max(near * near * frame.ghost.y, in.extra.y * frame.ghost.z) * (1.0 - in.extra.z * frame.tube);
    let base = to_world(in.anchor.xyz);
    let world = base + right_of(normalize(eye() - base)) * in.offset.x;
    return Surface(select(to_clip(world), NOWHERE, opacity < 0.002), vec4(colour_of(in.detail), 1.0) * opacity);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return in.colour;
}
