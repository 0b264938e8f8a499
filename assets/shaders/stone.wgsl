// Rock, ground and kerbs. A software driver pays for every line of the fragment shader at every pixel,
// and runs both sides of a branch, so all choices are made per vertex and handed over as numbers.
#import bevy_pbr::mesh_functions::get_tag
#import undercroft::frame::{
    frame, Vertex, WALL_HEIGHT, WARM, NOWHERE, anchor_of, to_world, to_clip, pixel_at, presence, burial,
    hash, vignette,
}

// The kinds of face, as in scene/stone.rs.
const TOP: u32 = 0u;
const SIDE: u32 = 1u;
const GROUND: u32 = 2u;
const KERB: u32 = 3u;
const INTERIOR: u32 = 4u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // Across the face from 0 to 1, then the same in stones.
    @location(0) uv: vec4<f32>,
    @location(1) from_lantern: vec3<f32>,
    // The stone in the cool light, and how much of it is left of the dark.
    @location(2) colour: vec4<f32>,
    // The stone in the lantern's light, and the size of a pixel.
    @location(3) @interpolate(flat) warm: vec4<f32>,
    // For the edges at u = 0, u = 1, v = 0 and v = 1: negative in a dark corner, positive on a lit edge.
    @location(4) @interpolate(flat) edges: vec4<f32>,
    @location(5) @interpolate(flat) corners: vec4<f32>,
    // The depth of the joints, the variation between stones, and the stagger of the courses.
    @location(6) @interpolate(flat) masonry: vec3<f32>,
}

// One bit for each of the 27 cells around and including this one.
fn is_rock(around: u32, offset: vec3<f32>) -> f32 {
    return f32((around >> u32(dot(offset + 1.0, vec3(1.0, 9.0, 3.0)) + 0.5)) & 1u);
}

fn ring(around: u32, centre: vec3<f32>, u: vec3<f32>, v: vec3<f32>) -> vec4<f32> {
    return vec4(
        is_rock(around, centre - u), is_rock(around, centre + u), is_rock(around, centre - v), is_rock(around, centre + v),
    );
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let bits = in.detail | get_tag(in.instance);
    let kind = bits >> 27u;
    let normal = in.extra.xyz;
    let level = abs(normal.y) > 0.5;
    let u = select(vec3(abs(normal.z), 0.0, abs(normal.x)), vec3(1.0, 0.0, 0.0), level);
    let v = select(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), level);

    let buried = burial(anchor.y);
    let grown = presence(anchor.y);
    var offset = in.offset;
    if kind == TOP || kind == SIDE {
        offset.y *= mix(WALL_HEIGHT * mix(1.0, 0.6, frame.apart), 0.999, saturate(buried));
    }
    let world = to_world(anchor) + offset * grown;

    var out: Surface;
    out.clip = to_clip(world);
    // The floor above covers the top of a buried floor, whose sides then run on down as one wall.
    if buried > 0.99 && (kind == TOP || (kind == KERB && anchor.y > 0.0)) {
        out.clip = NOWHERE;
    }

    let across = vec2(dot(in.offset, u) + 0.5, select(in.offset.y, in.offset.z + 0.5, level));
    let place = vec2(dot(anchor + offset, u), dot(anchor + offset, v));
    var stones = vec2(1.0);
    var albedo = frame.wall.rgb;
    var shade = 1.0;
    out.masonry = vec3(0.3, 0.16, 0.0);
    // Ground and interior faces belong to the air cell in front of them.
    let front = select(normal, vec3(0.0), kind == GROUND || kind == INTERIOR);
    let blocked = ring(bits, front, u, v);
    let beside = ring(bits, vec3(0.0), u, v);
    if kind == TOP {
        out.edges = 1.0 - beside;
        // Each cube is capped with one stone, two or four, and has a tone of its own.
        let cap = hash(anchor.xz + anchor.y * 3.7);
        stones = 1.0 + step(vec2(0.8, 0.72), vec2(cap, fract(cap * 9.0)));
        albedo *= 0.9 + 0.2 * fract(cap * 37.0);
        out.masonry = vec3(0.36, 0.22, 0.0);
    } else if kind == SIDE {
        stones = vec2(2.0, 4.35);
        shade = 0.3 + 0.13 * dot(normal, vec3(-0.8, 0.0, 0.6));
        out.edges = vec4(max(1.0 - beside.xy, blocked.xy) - 1.7 * blocked.xy, -0.75, 0.0);
        out.masonry = vec3(0.5, 0.3, 0.5);
    } else if kind == KERB {
        shade = select(0.15 + 0.06 * dot(normal, vec3(-0.8, 0.0, 0.6)), 0.42, level);
        albedo = mix(albedo, frame.ground.rgb * 5.0, 0.15);
        out.masonry = vec3(0.35, 0.2, 0.0);
    } else {
        out.edges = -0.8 * blocked;
        let diagonal = ring(bits, vec3(0.0), u + v, u - v);
        out.corners = 0.8 * diagonal.xzwy * (1.0 - blocked.xxyy) * (1.0 - blocked.zwzw);
        if kind == GROUND {
            // Over a drop there is no rock to pave, and the ground is darker and plain.
            let paved = is_rock(bits, vec3(0.0, -1.0, 0.0));
            albedo = frame.ground.rgb * mix(0.85, 1.4, paved);
            stones = vec2(1.0 + paved);
            out.masonry = vec3(0.42, mix(0.1, 0.36, paved), 0.0);
        } else {
            stones = select(vec2(3.0, 6.0), vec2(3.0), level);
            albedo = select(albedo, mix(albedo, frame.ground.rgb * 3.0, 0.75), normal.y > 0.5);
            shade = 0.13 + 0.03 * dot(normal, vec3(-0.8, 0.9, 0.6));
            out.masonry = vec3(0.6, 0.34, select(0.5, 0.0, level));
        }
    }

    let same_floor = saturate(1.0 - abs(anchor.y - frame.cut));
    let sunk = max(frame.cut - anchor.y - offset.y, 0.0) * (1.0 - frame.apart);
    let away = world - frame.lantern.xyz;
    // In first person all is dark nine cells away, where scene/interior.rs stops building.
    let fog = mix(1.0, pow(saturate(1.0 - length(away) / 9.0), 1.5), frame.inside);
    let left = pow(saturate(1.0 - sunk / 3.1), 2.2) * fog * vignette(out.clip);
    // Away from the lantern the stone cools and dims, so that the eye goes to the player.
    let pool = 1.0 / (1.0 + dot(away.xz, away.xz) * 0.028 * frame.lantern.w);
    let cool = mix(vec3(0.3, 0.36, 0.52), vec3(0.74, 0.68, 0.62), pool);
    shade *= mix(1.0, mix(0.78, 1.0, same_floor), frame.apart * (1.0 - frame.inside));
    out.colour = vec4(albedo * cool * shade, left);

    let to_lantern = frame.lantern.xyz + vec3(0.0, 0.5, 0.0) - to_world(anchor) - normal * 0.4;
    let facing = mix(saturate(0.45 + 0.8 * dot(normal, normalize(to_lantern))), 0.4 + shade * 1.1, frame.inside);
    let warm_albedo = select(albedo * select(select(1.3, 0.25, kind == KERB), 0.7, kind == TOP), vec3(0.42, 0.36, 0.33), kind == GROUND);
    out.warm = vec4(warm_albedo * WARM * facing * frame.lantern.w * saturate(1.0 - buried), pixel_at(world));
    out.from_lantern = away;
    out.uv = vec4(across, place * stones + vec2(floor(dot(anchor, abs(normal))) * 7.0, 0.0));
    return out;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let pixel = in.warm.w;
    let to_edge = vec4(in.uv.x, 1.0 - in.uv.x, in.uv.y, 1.0 - in.uv.y);

    let near = saturate(1.0 - to_edge * 2.1);
    let soft = near * near;
    let dark = 1.0 + soft * min(in.edges, vec4(0.0));
    let occlusion = dark.x * dark.y * dark.z * dark.w * (1.0 - dot(soft.xxyy * soft.zwzw, in.corners));

    // A lit bevel that ends in one dark pixel, which also smooths the silhouette without multisampling.
    let open = to_edge + (1.0 - saturate(in.edges));
    let to_open = min(min(open.x, open.y), min(open.z, open.w));
    let bevel = (1.0 + 0.42 * saturate((0.07 - to_open) / pixel)) * saturate(0.22 + to_open / pixel * 0.6);

    let course = floor(in.uv.w);
    let along = in.uv.z + course * in.masonry.z;
    let stone = vec2(floor(along), course);
    let within = vec2(along, in.uv.w) - stone;
    let to_joint = 0.5 - max(abs(within.x - 0.5), abs(within.y - 0.5));
    let joint = saturate(1.0 - to_joint / (0.02 + pixel * 1.6));
    let random = hash(stone);
    // Each stone tilts its own way, as if laid by hand.
    let tilt = dot(within - 0.5, fract(random * vec2(7.0, 31.0)) - 0.5);
    let grain = (hash(floor(in.uv.xy * 26.0) + random * 40.0) - 0.5) * saturate(0.5 - pixel * 11.0);
    let texture = (1.0 + in.masonry.y * (random - 0.5 + tilt * 1.3 + grain)) * (1.0 - joint * in.masonry.x);

    let spread = 1.0 + dot(in.from_lantern, in.from_lantern) * 0.2;
    let lit = (in.colour.rgb + in.warm.rgb / (spread * spread)) * (occlusion * bevel * texture);
    return vec4(mix(frame.backdrop.rgb * 0.4, lit, in.colour.a), 1.0);
}
