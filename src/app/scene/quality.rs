//! High graphics: smooth edges, bloom and shadows.

use bevy::{
    camera::Hdr,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
};

use super::material::{Look, MeshSpawner};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HighGraphics>().add_systems(
        PostUpdate,
        (equip_camera.run_if(resource_changed::<HighGraphics>), cast_shadows).before(TransformSystems::Propagate),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct HighGraphics(pub bool);

fn equip_camera(high: Res<HighGraphics>, camera: Single<Entity, With<Camera>>, mut commands: Commands) {
    if high.0 {
        // Only what shines is brighter than white, so nothing else is blurred.
        let prefilter = BloomPrefilter { threshold: 1.0, threshold_softness: 0.0 };
        let bloom =
            Bloom { intensity: 0.36, prefilter, composite_mode: BloomCompositeMode::Additive, ..Bloom::NATURAL };
        commands.entity(*camera).insert((Msaa::Sample4, Hdr, bloom));
    } else {
        commands.entity(*camera).insert(Msaa::Off).remove::<(Hdr, Bloom)>();
    }
}

/// Each model gets a child that draws the same mesh flat on its floor.
fn cast_shadows(mut spawner: MeshSpawner, high: Res<HighGraphics>, models: Query<(Entity, Ref<Look>, &Mesh3d)>) {
    for (entity, look, mesh) in models.iter().filter(|(_, look, _)| high.is_changed() || look.is_added()) {
        match *look {
            Look::Stone | Look::Prop if high.0 => {
                let shadow = spawner.visible(Look::Shadow, mesh.0.clone());
                spawner.commands.spawn((shadow, ChildOf(entity)));
            }
            Look::Shadow if !high.0 => spawner.despawn([entity]),
            _ => {}
        }
    }
}
