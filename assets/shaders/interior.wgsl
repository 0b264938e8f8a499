// The stone round a passage, in first person. A software driver pays for every line of the fragment shader at every
// pixel, and runs both sides of a branch, so all choices are made per vertex and handed over as numbers.
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, pixel_at, clarity, from_light, by_lantern, is_rock, rock_beside, lone_corners, occlusion, hash}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // Across the face from 0 to 1, then the same in stones.
    @location(0) uv: vec4<f32>,
    // The way from the light, with how much the dark leaves.
    @location(1) light: vec4<f32>,
    // With the stagger of the courses.
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) sides: vec4<f32>,
    @location(4) @interpolate(flat) corners: vec4<f32>,
    @location(5) pixel: f32,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let world = to_world(anchor) + in.offset;
    let normal = in.extra.xyz;
    let level = abs(normal.y) > 0.5;
    let u = select(vec3(abs(normal.z), 0.0, abs(normal.x)), vec3(1.0, 0.0, 0.0), level);
    let v = select(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), level);
    let across = vec2(dot(in.offset, u) + 0.5, select(in.offset.y, in.offset.z + 0.5, level));
    let stones = vec2(dot(world, u), dot(world, v)) * select(vec2(3.0, 7.0), select(vec2(5.0, 10.0), vec2(3.0), normal.y > 0.5), level);
    let wall = frame.wall.rgb * (1.7 + 0.3 * dot(normal, vec3(-0.8, 2.8, 0.6)));

    var out: Surface;
    out.clip = to_clip(world);
    out.uv = vec4(across, stones + vec2(floor(dot(anchor, abs(normal))) * 7.0, 0.0));
    out.light = vec4(from_light(world), clarity(world));
    out.colour = vec4(select(wall, mix(wall, frame.ground.rgb, 0.5), normal.y > 0.5), select(0.5, 0.0, normal.y > 0.5));
    // An edge that stands out into the air is lit, so that drops and openings show.
    let beside = rock_beside(in.detail, u, v);
    let behind = vec4(is_rock(in.detail, -u - normal), is_rock(in.detail, u - normal), is_rock(in.detail, -v - normal), is_rock(in.detail, v - normal));
    out.sides = beside * 0.7 - (1.0 - beside) * (1.0 - behind) * select(0.5, 1.5, level);
    out.corners = lone_corners(in.detail, u, v) * 0.7;
    out.pixel = pixel_at(world);
    return out;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let course = floor(in.uv.w);
    let along = in.uv.z + course * in.colour.a;
    let stone = vec2(floor(along), course);
    let within = vec2(along, in.uv.w) - stone - 0.5;
    let to_joint = min((0.5 - abs(within.x)) * (1.0 + in.colour.a * 2.0), 0.5 - abs(within.y));
    let joint = saturate((0.026 - to_joint) / (in.pixel * 10.0) + 0.3);
    let random = hash(stone);
    // Each stone tilts its own way, as if laid by hand.
    let tilt = dot(within, fract(random * vec2(7.0, 31.0)) - 0.5);
    // In a wall its upper edge catches the light. The ground is calmer.
    let relief = (random - 0.5 + tilt) * (0.24 + in.colour.a) + clamp(within.y * 9.0, -1.0, 1.0) * step(to_joint, 0.11) * in.colour.a * 0.55;
    let texture = (0.9 + relief) * (1.0 - (0.45 + 0.6 * in.colour.a) * joint) * occlusion(in.uv.xy, in.sides, in.corners, 0.48);

    let seam = joint * saturate(0.8 - in.light.y * 2.6 - random * 2.2) * (0.3 + 1.4 * in.colour.a);
    let lit = mix(by_lantern(in.colour.rgb, in.light.xyz) * texture, frame.seam.rgb, seam * 0.6);
    return vec4(mix(frame.shade.rgb, lit, in.light.w), 1.0);
}
