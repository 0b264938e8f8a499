//! One small material with a shader for each look.
//!
//! `StandardMaterial` costs ten times as much without a graphics card. All looks read one buffer that is
//! written in place, because changing a material asset makes Bevy queue each of its entities again.

use bevy::{
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::{
        render_resource::{
            AsBindGroup, AsBindGroupError, BindGroupLayout, BindGroupLayoutEntry, BindingResources, BlendComponent,
            BlendFactor, BlendOperation, BlendState, Buffer, BufferDescriptor, BufferUsages, CompareFunction,
            OwnedBindingResource, RenderPipelineDescriptor, ShaderStages, ShaderType, SpecializedMeshPipelineError,
            UnpreparedBindGroup, binding_types::uniform_buffer,
        },
        renderer::RenderDevice,
    },
};

use super::frame::FrameUniform;
use crate::app::art::{MeshData, Model, modelled, vertex_layout};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SceneMaterial>::default()).add_systems(PreStartup, create_materials);
}

macro_rules! shader {
    ($name:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../assets/shaders/", $name)), $name)
    };
}

/// Those that are not solid are drawn in this order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// The dark in front of what the side panel hides.
    PanelMask,
    Stone,
    Prop,
    Ground,
    Interior,
    /// The dark around the route's tube, which hides the parts behind it.
    TubeEdge,
    Motes,
    Shadow,
    /// The maze of the whole view.
    Ghost,
    Water,
    Decal,
    /// The parts of a ribbon that something hides.
    RibbonBehind,
    Ribbon,
    Tube,
    Glow,
}

impl Look {
    pub const ALL: [Self; 15] = {
        use Look::*;
        [
            PanelMask,
            Stone,
            Prop,
            Ground,
            Interior,
            TubeEdge,
            Motes,
            Shadow,
            Ghost,
            Water,
            Decal,
            RibbonBehind,
            Ribbon,
            Tube,
            Glow,
        ]
    };

    fn is_solid(self) -> bool {
        matches!(self, Self::Stone | Self::Prop | Self::Ground | Self::Interior | Self::TubeEdge)
    }

    fn shader(self) -> Shader {
        match self {
            Self::PanelMask => shader!("panel_mask.wgsl"),
            Self::Stone | Self::Prop | Self::Shadow => shader!("prop.wgsl"),
            Self::Ground => shader!("ground.wgsl"),
            Self::Interior => shader!("interior.wgsl"),
            Self::Motes => shader!("motes.wgsl"),
            Self::Decal => shader!("decal.wgsl"),
            Self::RibbonBehind | Self::Ribbon => shader!("ribbon.wgsl"),
            Self::TubeEdge | Self::Tube => shader!("tube.wgsl"),
            Self::Ghost => shader!("ghost.wgsl"),
            Self::Water => shader!("water.wgsl"),
            Self::Glow => shader!("glow.wgsl"),
        }
    }
}

#[derive(Asset, TypePath, Clone)]
pub(super) struct SceneMaterial {
    look: Look,
    shader: Handle<Shader>,
    frame: Buffer,
}

#[derive(Resource)]
pub(super) struct Materials {
    looks: [Handle<SceneMaterial>; Look::ALL.len()],
    pub frame: Buffer,
    /// Keeps the module that the other shaders import alive.
    _shared: Handle<Shader>,
}

fn create_materials(
    mut commands: Commands,
    device: Res<RenderDevice>,
    mut shaders: ResMut<Assets<Shader>>,
    mut materials: ResMut<Assets<SceneMaterial>>,
) {
    let frame = device.create_buffer(&BufferDescriptor {
        label: Some("frame"),
        size: FrameUniform::min_size().get(),
        usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let _shared = shaders.add(shader!("frame.wgsl"));
    let looks = Look::ALL
        .map(|look| materials.add(SceneMaterial { look, shader: shaders.add(look.shader()), frame: frame.clone() }));
    commands.insert_resource(Materials { looks, frame, _shared });
}

/// Turns shapes into entities.
#[derive(SystemParam)]
pub(crate) struct MeshSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: Res<'w, Materials>,
}

impl MeshSpawner<'_, '_> {
    pub fn mesh(&mut self, shape: MeshData) -> Option<Handle<Mesh>> {
        shape.into_mesh().map(|mesh| self.meshes.add(mesh))
    }

    pub fn model(&mut self, build: impl FnOnce(&mut Model)) -> Option<Handle<Mesh>> {
        self.mesh(modelled(build))
    }

    /// The shaders place every vertex, so the engine's culling would be wrong.
    pub fn visible(&self, look: Look, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (look, Mesh3d(mesh), MeshMaterial3d(self.materials.looks[look as usize].clone()), NoFrustumCulling)
    }

    /// Spawns a shape in each of `looks`, with `marker`, unless the shape is empty.
    pub fn spawn(&mut self, looks: &[Look], shape: MeshData, marker: impl Bundle + Clone) {
        let Some(mesh) = self.mesh(shape) else { return };
        for &look in looks {
            let visible = self.visible(look, mesh.clone());
            self.commands.spawn((visible, marker.clone()));
        }
    }

    pub fn despawn(&mut self, entities: impl IntoIterator<Item = Entity>) {
        for entity in entities {
            self.commands.entity(entity).despawn();
        }
    }
}

impl AsBindGroup for SceneMaterial {
    type Data = (Look, Handle<Shader>);
    type Param = ();

    fn label() -> &'static str {
        "scene"
    }

    fn bind_group_data(&self) -> Self::Data {
        (self.look, self.shader.clone())
    }

    fn unprepared_bind_group(
        &self,
        _: &BindGroupLayout,
        _: &RenderDevice,
        (): &mut (),
        _: bool,
    ) -> Result<UnpreparedBindGroup, AsBindGroupError> {
        Ok(UnpreparedBindGroup {
            bindings: BindingResources(vec![(0, OwnedBindingResource::Buffer(self.frame.clone()))]),
        })
    }

    fn bind_group_layout_entries(_: &RenderDevice, _: bool) -> Vec<BindGroupLayoutEntry> {
        vec![uniform_buffer::<FrameUniform>(false).build(0, ShaderStages::VERTEX_FRAGMENT)]
    }
}

impl Material for SceneMaterial {
    fn alpha_mode(&self) -> AlphaMode {
        match self.look {
            // The passes run in this order, so stone and then the backdrop are shaded only where they show.
            Look::PanelMask => AlphaMode::Opaque,
            look if look.is_solid() => AlphaMode::Mask(0.0),
            _ => AlphaMode::Premultiplied,
        }
    }

    /// Far more than any distance, so that it alone sets the order.
    fn depth_bias(&self) -> f32 {
        f32::from(self.look as u8) * 1e5
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let (look, shader) = key.bind_group_data;
        descriptor.vertex.buffers = vec![layout.0.get_layout(&vertex_layout())?];
        descriptor.vertex.shader = shader.clone();
        let variant = match look {
            Look::RibbonBehind => Some("BEHIND"),
            Look::Stone => Some("STONE"),
            Look::Shadow => Some("SHADOW"),
            Look::TubeEdge => Some("EDGE"),
            _ => None,
        };
        descriptor.vertex.shader_defs.extend(variant.map(Into::into));
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader;
            fragment.shader_defs.extend(variant.map(Into::into));
            for target in fragment.targets.iter_mut().flatten().filter(|_| look == Look::Shadow) {
                let darker = BlendComponent {
                    src_factor: BlendFactor::One,
                    dst_factor: BlendFactor::One,
                    operation: BlendOperation::Min,
                };
                target.blend = Some(BlendState { color: darker, alpha: darker });
            }
        }
        descriptor.multisample.alpha_to_coverage_enabled = look == Look::TubeEdge && descriptor.multisample.count > 1;
        if look == Look::TubeEdge || (!look.is_solid() && look != Look::Shadow) {
            descriptor.primitive.cull_mode = None;
        }
        if let Some(depth) = &mut descriptor.depth_stencil {
            match look {
                Look::RibbonBehind => depth.depth_compare = Some(CompareFunction::Less),
                Look::Glow => depth.depth_compare = Some(CompareFunction::Always),
                _ => {}
            }
        }
        Ok(())
    }
}
