// Solid models, whose light is baked into their colours. `art/model.rs` builds them.
// As `STONE` nothing moves, which is cheaper, and as `SHADOW` they are laid flat on their floor.
#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}
#import undercroft::frame::{frame, Vertex, anchor_of, to_world, to_clip, eye, pixel_at, line_at, presence, in_region, in_view, sunk, clarity, from_light, by_lantern, colour_of}

// The stances.
const FACING: u32 = 1u;
const FLOATING: u32 = 2u;
const TURNING: u32 = 3u;
const SPINNING: u32 = 4u;
const ROLLING: u32 = 5u;
const FLICKERING: u32 = 6u;
const FLOWING: u32 = 7u;
const BARRING_NORTH_SOUTH: u32 = 8u;
const BARRING_EAST_WEST: u32 = 9u;
// What bars a passage is never seen more obliquely than this.
const MOST_OBLIQUE: f32 = 0.72;
const PI: f32 = 3.14159;

// The drivers, after none and the four keys.
const SHUT_GATE: u32 = 5u;
const OPEN_GATE: u32 = 6u;
const LEVER: u32 = 7u;
const PLATE: u32 = 8u;
// And the three after it, clockwise.
const SEEN_FROM_NORTH: u32 = 9u;

const LIGHT: vec3<f32> = vec3(-0.4, 0.72, 0.57);

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // In a shadow, with the height of what casts it.
    @location(0) colour: vec4<f32>,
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

// 1 if what stands on `anchor` is in front of a point of its own floor. `to_eye` is level.
fn hides(anchor: vec3<f32>, point: vec3<f32>, to_eye: vec2<f32>) -> f32 {
    let away = anchor - point;
    let along = dot(away.xz, to_eye);
    let across = abs(dot(away.xz, vec2(-to_eye.y, to_eye.x)));
    return saturate(1.0 - abs(away.y) * 4.0) * smoothstep(0.3, 0.7, along) * (1.0 - smoothstep(1.3, 1.7, along)) * (1.0 - smoothstep(0.5, 0.8, across));
}

// A piece ducks so as not to hide the cell that is pointed at. One that stays in its cell also ducks for those that move.
fn ducked(anchor: vec3<f32>, to_eye: vec2<f32>) -> f32 {
    var for_actors = 0.0;
    var is_an_actor = 0.0;
    for (var actor = 0u; actor < 6u; actor++) {
        for_actors = max(for_actors, hides(anchor, frame.actors[actor].xyz, to_eye));
        is_an_actor = max(is_an_actor, step(distance(anchor, frame.actors[actor].xyz), 0.001));
    }
    return max(max(hides(anchor, frame.looked_at.xyz, to_eye), frame.looked_at.w), for_actors * (1.0 - is_an_actor) * 0.75) * (1.0 - frame.inside);
}

fn drive(driver: u32, anchor: vec3<f32>, to_eye: vec2<f32>) -> f32 {
    switch driver {
        case 0u: { return 0.0; }
        case 1u, 2u, 3u, 4u: { return frame.keys[driver - 1u]; }
        case SHUT_GATE: { return max(frame.swapped, weight_on(anchor)); }
        case OPEN_GATE: { return max(1.0 - frame.swapped, weight_on(anchor)); }
        case LEVER: { return frame.lever; }
        case PLATE: { return weight_on(anchor); }
        default: { return smoothstep(0.0, 0.28, vec4(-to_eye.y, to_eye.x, to_eye.y, -to_eye.x)[driver - SEEN_FROM_NORTH]); }
    }
}

// Walls are dimmed more than pieces on the floors that are not in view.
fn lit(colour: vec3<f32>, shine: f32, world: vec3<f32>, floor: f32, is_piece: f32) -> vec3<f32> {
    let away = world - frame.lantern.xyz;
    let warm = vec3(0.9, 0.45, 0.1) * frame.lantern.w * in_view(floor) / (1.0 + dot(away, away) * 0.9);
    let outside = mix(mix(0.8, 0.92, is_piece), 1.1, in_view(floor)) + warm * saturate(1.0 - shine);
    let bright = min(colour * outside, vec3(1.0)) * (1.0 + frame.bloom * max(shine - 1.0, 0.0) * 2.6);
    // Pieces keep much of their own colour in first person, to be known from afar.
    let indoors = mix(min(by_lantern(colour, from_light(world)), vec3(1.0)), colour, saturate(0.4 * is_piece + shine));
    return mix(bright, mix(frame.shade.rgb, indoors, max(clarity(world), (shine - 1.0) * 0.6)), frame.inside);
}

#ifdef STONE
@vertex
fn vertex(in: Vertex) -> Surface {
    let anchor = anchor_of(in);
    let world = to_world(anchor) + in.offset * presence(anchor);
    return Surface(to_clip(world), vec4(sunk(lit(colour_of(in.detail), in.anchor.w, world, anchor.y, 0.0), to_clip(world)), 1.0));
}
#else
@vertex
fn vertex(in: Vertex) -> Surface {
    let entity = get_world_from_local(in.instance);
    let anchor = entity[3].xyz + in.anchor.xyz;
    let base = to_world(anchor);
    let to_eye = eye() - base;
    let stance = in.detail & 15u;
    let driven = drive((in.detail >> 4u) & 15u, anchor, normalize(to_eye.xz + 1e-5));
    var offset = (entity * vec4(in.offset + in.extra.xyz * driven, 0.0)).xyz;
    var colour = mix(colour_of(in.detail), vec3(0.58, 0.78, 1.0), in.extra.w * driven);

    var angle = atan2(to_eye.x, to_eye.z);
    let phase = frame.time + dot(in.anchor.xz, vec2(1.7, 2.3));
    if stance == FACING || stance == FLOATING {
        offset.y += f32(stance == FLOATING) * 0.025 * sin(phase * 2.2);
        // Where cells are small, pieces stand a little larger than life.
        let cells_high = pixel_at(base) * view.viewport.w;
        offset *= 1.0 + 0.22 * smoothstep(11.5, 16.0, cells_high) * (1.0 - frame.inside);
                // On a tube they are markers, which must hide little of it.
        offset *= mix(1.0, clamp(22.0 * line_at(base), 0.55, 1.0), frame.tube);
        let lean = max(atan2(to_eye.y, length(to_eye.xz)) - 0.66, 0.0) * (1.0 - frame.inside);
        let leant = turned(offset.yz, lean * 0.8);
        // In first person all must fit under the ceiling, and what shares the lantern's cell would fill the view.
        let indoors = vec3(1.0, 0.8, 1.0) * smoothstep(0.2, 0.7, distance(anchor, frame.actors[0].xyz));
        offset = vec3(offset.x, leant.x + lean * 0.15, leant.y + lean * 0.3) * mix(vec3(1.0), indoors, frame.inside);
    } else if stance >= BARRING_NORTH_SOUTH {
        // Its front is on whichever side the eye is.
        let across = f32(stance == BARRING_EAST_WEST) * PI / 2.0;
        let square = across + round((angle - across) / PI) * PI;
        let askew = (angle - square - clamp(angle - square, -MOST_OBLIQUE, MOST_OBLIQUE)) * (1.0 - frame.inside);
        angle = square + askew;
        offset *= vec3(1.0 / cos(askew), mix(1.0, 0.88, frame.inside), 1.0);
    } else if stance == SPINNING {
        angle = frame.time * 0.9;
    } else if stance != TURNING {
        angle = 0.0;
    }
    if stance == ROLLING {
        let normal = normalize((entity * vec4(in.extra.xyz, 0.0)).xyz);
        // In first person the lantern is what lights it.
        let light = mix(LIGHT, normalize(frame.lantern.xyz - base + vec3(0.0, 0.3, 0.0)), frame.inside);
        colour *= pow(0.56 + 0.48 * max(dot(normal, light), 0.0) + 0.06 * normal.y, 2.2) * mix(vec3(1.0), vec3(1.3, 1.0, 0.62), frame.inside);
        offset.y += 0.38;
    } else if stance == FLICKERING {
        offset += vec3(0.016, 0.0, 0.01) * sin(phase * 7.0 + offset.y * 14.0);
    } else if stance == FLOWING {
        colour *= 0.72 + 0.28 * sin(frame.time * 5.0 - length(offset.xz) * 6.0);
    }
    if stance == FACING || stance == FLOATING || stance == ROLLING || stance >= BARRING_NORTH_SOUTH {
        // What bars a passage keeps its width.
        let narrower = select(0.62, 1.0, stance >= BARRING_NORTH_SOUTH);
        offset *= mix(vec3(1.0), vec3(narrower, 0.52, narrower), ducked(anchor, normalize(to_eye.xz + 1e-5)));
    }
    let level = turned(offset.xz, angle);
    // What moves between floors stays whole on its way.
    offset = vec3(level.x, offset.y, level.y) * max(presence(anchor), saturate(4.0 - 4.0 * abs(anchor.y - frame.cut)) * in_region(anchor));
#ifdef SHADOW
    // The blend keeps the darker of two colours, so shadows that overlap are one, and the dark beyond a floor is left alone.
    let cast_on = vec3(offset.x, 0.02, offset.z) + vec3(0.8, 0.0, 0.42) * max(offset.y, 0.0);
    let shadow = frame.ground.rgb * mix(vec3(0.26, 0.27, 0.35), vec3(0.45, 0.45, 0.53), in_view(anchor.y));
    let casts = in.anchor.w < 1.0 && fract(anchor.y) == 0.0 && frame.inside == 0.0;
    return Surface(to_clip(base + cast_on), vec4(shadow, select(0.0, offset.y, casts)));
#else
    return Surface(to_clip(base + offset), vec4(lit(colour, in.anchor.w, base + offset, anchor.y, 1.0), 1.0));
#endif
}
#endif

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
#ifdef SHADOW
    return select(vec4(99.0), vec4(in.colour.rgb, 1.0), in.colour.a > 0.03);
#else
    return in.colour;
#endif
}
