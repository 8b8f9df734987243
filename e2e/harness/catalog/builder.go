// Package catalog builds operator bundles and serves them to OLM with operator-registry's own server.
package catalog

import (
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/lib/version"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/pkg/registry"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
)

// DefaultChannel is the channel of bundles that name no other.
const DefaultChannel = "stable"

// Bundles are versions of a package. Each method changes all of them, and returns them for chaining:
//
//	catalog.Package("db", "1.0.0", "1.1.0").Requires("disk", ">=2.0.0")
type Bundles []*bundle

type bundle struct {
	pkg        string
	csv        *v1alpha1.ClusterServiceVersion
	objects    []runtime.Object
	requires   []dependency
	properties []registry.Property
	channels   []string
	// defaultChannel is set if the bundle names its package's default.
	defaultChannel string
	// replaces is nil for the bundle that comes before this one in each channel.
	replaces  *string
	skips     []string
	skipRange string
	inline    bool
	// tagged is set if the catalog names the bundle's image without its digest.
	tagged bool
	// behaviours says what becomes of the pods that use the bundle's images.
	behaviours map[string]node.Behaviour
}

// Package returns one bundle for each version, in the channel "stable". Each replaces the one that
// was published before it in its channel, supports every install mode, and has one Deployment, named
// after the package, with one replica.
func Package(name string, versions ...string) Bundles {
	var bundles Bundles
	for _, v := range versions {
		bundles = append(bundles, &bundle{
			pkg: name, channels: []string{DefaultChannel}, behaviours: map[string]node.Behaviour{},
			csv: &v1alpha1.ClusterServiceVersion{
				TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.ClusterServiceVersionAPIVersion, Kind: v1alpha1.ClusterServiceVersionKind},
				ObjectMeta: metav1.ObjectMeta{Name: CSVName(name, v)},
				Spec: v1alpha1.ClusterServiceVersionSpec{
					DisplayName:     name,
					Version:         version.OperatorVersion{Version: semver.MustParse(v)},
					InstallStrategy: v1alpha1.NamedInstallStrategy{StrategyName: v1alpha1.InstallStrategyNameDeployment},
				},
			},
		})
	}
	return bundles.Deployment(name, 1).InstallModes(
		v1alpha1.InstallModeTypeOwnNamespace, v1alpha1.InstallModeTypeSingleNamespace,
		v1alpha1.InstallModeTypeMultiNamespace, v1alpha1.InstallModeTypeAllNamespaces)
}

// CSVName returns the name that a bundle's CSV has unless it is Named.
func CSVName(pkg, version string) string { return pkg + ".v" + strings.ReplaceAll(version, "+", "-") }

// Image returns the image of a bundle's Deployments, for node.Set.
func Image(pkg, version string) string {
	return cluster.ImageHost + "/" + pkg + ":" + strings.ReplaceAll(version, "+", "_")
}

// BundleImage returns the image of the bundle itself, without its digest, for node.Set.
func BundleImage(pkg, version string) string { return Image(pkg+"-bundle", version) }

func (b *bundle) version() string { return b.csv.Spec.Version.String() }

func (bs Bundles) each(change func(*bundle)) Bundles {
	for _, b := range bs {
		change(b)
	}
	return bs
}

// Mutate changes the CSVs in any way.
func (bs Bundles) Mutate(change func(*v1alpha1.ClusterServiceVersion)) Bundles {
	return bs.each(func(b *bundle) { change(b.csv) })
}

// MutatePods changes the pods of all Deployments in any way.
func (bs Bundles) MutatePods(change func(*corev1.PodSpec)) Bundles {
	return bs.each(func(b *bundle) {
		deployments := b.csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs
		for i := range deployments {
			change(&deployments[i].Spec.Template.Spec)
		}
	})
}

// Probes gives the pods what kubebuilder's have, but with less patience: both probes, and the log's end as their termination message.
func (bs Bundles) Probes() Bundles {
	probe := func(path string, period int32) *corev1.Probe {
		return &corev1.Probe{PeriodSeconds: period, ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path, Port: intstr.FromInt32(8081)}}}
	}
	return bs.MutatePods(func(pod *corev1.PodSpec) {
		manager := &pod.Containers[0]
		manager.ReadinessProbe, manager.LivenessProbe = probe("/readyz", 1), probe("/healthz", 4)
		manager.TerminationMessagePolicy = corev1.TerminationMessageFallbackToLogsOnError
	})
}

// Named gives a single bundle's CSV another name.
func (bs Bundles) Named(name string) Bundles {
	return bs.each(func(b *bundle) { b.csv.Name = name })
}

// Channels puts the bundles in these channels only. A package's first channel is its default.
func (bs Bundles) Channels(channels ...string) Bundles {
	return bs.each(func(b *bundle) { b.channels, b.defaultChannel = channels, "" })
}

// Replaces names the predecessor by version or CSV name. The empty string means none.
func (bs Bundles) Replaces(predecessor string) Bundles {
	return bs.each(func(b *bundle) { b.replaces = &predecessor })
}

// SkipRange adds upgrade edges from a range of versions.
func (bs Bundles) SkipRange(versions string) Bundles {
	return bs.each(func(b *bundle) {
		b.skipRange = versions
		metav1.SetMetaDataAnnotation(&b.csv.ObjectMeta, skipRangeAnnotation, versions)
	})
}

// Requires adds a dependency on a range of versions of a package.
func (bs Bundles) Requires(pkg, versions string) Bundles {
	return bs.each(func(b *bundle) { b.requires = append(b.requires, packageDependency(pkg, versions)) })
}

// Constraint adds an olm.constraint, given as JSON.
func (bs Bundles) Constraint(value string) Bundles {
	return bs.each(func(b *bundle) {
		b.requires = append(b.requires, dependency{Type: "olm.constraint", Value: []byte(value)})
	})
}

// RequiresAPI adds a dependency on whichever package owns a CRD.
func (bs Bundles) RequiresAPI(crd *apiextensionsv1.CustomResourceDefinition) Bundles {
	return bs.each(func(b *bundle) {
		definitions := &b.csv.Spec.CustomResourceDefinitions
		definitions.Required = append(definitions.Required, describe(crd)...)
	})
}

// Owns ships CRDs and declares their served versions as owned.
func (bs Bundles) Owns(crds ...*apiextensionsv1.CustomResourceDefinition) Bundles {
	return bs.each(func(b *bundle) {
		definitions := &b.csv.Spec.CustomResourceDefinitions
		for _, crd := range crds {
			definitions.Owned = append(definitions.Owned, describe(crd)...)
			b.objects = append(b.objects, crd)
		}
	})
}

// Objects ships further manifests, which must have their apiVersion and kind set.
func (bs Bundles) Objects(objects ...runtime.Object) Bundles {
	return bs.each(func(b *bundle) { b.objects = append(b.objects, objects...) })
}

// Deployment adds a Deployment, or sets the replicas of the one with that name.
func (bs Bundles) Deployment(name string, replicas int32) Bundles {
	return bs.each(func(b *bundle) {
		labels := map[string]string{"app": name}
		strategy := &b.csv.Spec.InstallStrategy.StrategySpec
		strategy.DeploymentSpecs = slices.DeleteFunc(strategy.DeploymentSpecs, func(d v1alpha1.StrategyDeploymentSpec) bool { return d.Name == name })
		strategy.DeploymentSpecs = append(strategy.DeploymentSpecs, v1alpha1.StrategyDeploymentSpec{
			Name: name,
			Spec: appsv1.DeploymentSpec{
				Replicas: &replicas,
				Selector: &metav1.LabelSelector{MatchLabels: labels},
				Template: corev1.PodTemplateSpec{
					ObjectMeta: metav1.ObjectMeta{Labels: labels},
					Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "manager", Image: Image(b.pkg, b.version())}}},
				},
			},
		})
	})
}

// InstallModes makes these the only supported install modes.
func (bs Bundles) InstallModes(supported ...v1alpha1.InstallModeType) Bundles {
	return bs.each(func(b *bundle) {
		b.csv.Spec.InstallModes = nil
		for _, mode := range supported {
			b.csv.Spec.InstallModes = append(b.csv.Spec.InstallModes, v1alpha1.InstallMode{Type: mode, Supported: true})
		}
	})
}

// Pods decides what becomes of the operator's pods.
func (bs Bundles) Pods(behaviour node.Behaviour) Bundles {
	return bs.each(func(b *bundle) {
		for _, deployment := range b.csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs {
			b.behaviours[deployment.Spec.Template.Spec.Containers[0].Image] = behaviour
		}
	})
}

// Unpacking decides what becomes of the pods that unpack the bundle image.
func (bs Bundles) Unpacking(behaviour node.Behaviour) Bundles {
	return bs.each(func(b *bundle) { b.behaviours[BundleImage(b.pkg, b.version())] = behaviour })
}

// Deprecated withdraws the bundles, as a catalog's olm.deprecated property does.
func (bs Bundles) Deprecated() Bundles {
	return bs.each(func(b *bundle) {
		b.properties = append(b.properties, registry.Property{Type: registry.DeprecatedType, Value: []byte("{}")})
	})
}

// Inline puts the manifests in the catalog itself, so that there is no bundle image to unpack.
func (bs Bundles) Inline() Bundles {
	return bs.each(func(b *bundle) { b.inline = true })
}

// Tagged has the catalog name the bundles' images by their tags alone.
func (bs Bundles) Tagged() Bundles {
	return bs.each(func(b *bundle) { b.tagged = true })
}
