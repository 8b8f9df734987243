package olm

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A hold is a CSV with no Subscription and no Deployments. OLM's resolver must
// keep such a CSV and honour what it requires, so its requirements steer the next plan.
const (
	// HoldLabel marks a hold, and names the rollout that placed it.
	HoldLabel = "olmwave.io/hold"
	// holdFinalizer keeps a hold while its plan lands, even if the rollout that owns it is deleted.
	holdFinalizer = "olmwave.io/plan-landing"

	holdAfterAnnotation = "olmwave.io/after-plan-generation"
	holdForAnnotation   = "olmwave.io/moves"
	holdNewAnnotation   = "olmwave.io/installs"
)

// Hold describes a hold.
type Hold struct {
	// Moves is the package that the hold is to move.
	Moves string
	// Ranges has a requirement for that package and for each one that is to stay.
	Ranges []Requirement
	// Installs are the packages among those that are new dependencies, and so have no Subscription yet.
	Installs []string
	// After is the number of the newest plan that was made without the hold.
	After int
}

// Exactly is the range that includes v alone, or as nearly as OLM allows.
func Exactly(v semver.Version) string {
	if !hasWildcard(v) {
		return "=" + v.String()
	}
	return fmt.Sprintf(">=%s-0 <%d.%d.%d-0", Core(v), v.Major, v.Minor, v.Patch+1)
}

// Beyond is the range of what may follow v, a rebuild included.
func Beyond(v semver.Version) string {
	if hasWildcard(v) {
		return ">" + Core(v).String()
	}
	return fmt.Sprintf(">=%s-0 !=%s", Core(v), v)
}

// Name is unique to the ranges, so that OLM's complaint about an earlier hold is never read as one about this.
func (h Hold) Name() string {
	sum := sha256.Sum256([]byte(h.String()))
	return fmt.Sprintf("olmwave-hold-%x", sum[:4])
}

func (h Hold) String() string {
	ranges := make([]string, len(h.Ranges))
	for i, q := range h.Ranges {
		ranges[i] = q.String()
	}
	return strings.Join(ranges, ", ")
}

func (h Hold) properties() string {
	list := propertyList{Properties: []property{}}
	for _, q := range h.Ranges {
		value := encode(propertyValue{PackageName: q.Package, VersionRange: q.Range})
		list.Properties = append(list.Properties, property{Type: requiredPackageProperty, Value: []byte(value)})
	}
	return encode(list)
}

// Place creates the hold.
func (h Hold) Place(namespace string, owner metav1.OwnerReference) Write {
	csv := &v1alpha1.ClusterServiceVersion{
		TypeMeta: metav1.TypeMeta{APIVersion: CSVs.GroupVersion().String(), Kind: CSVs.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace,
			Name:      h.Name(),
			Labels:    map[string]string{HoldLabel: owner.Name},
			Annotations: map[string]string{
				PropertiesAnnotation: h.properties(),
				holdAfterAnnotation:  strconv.Itoa(h.After),
				holdForAnnotation:    h.Moves,
				holdNewAnnotation:    strings.Join(h.Installs, " "),
			},
			OwnerReferences: []metav1.OwnerReference{owner},
		},
		Spec: v1alpha1.ClusterServiceVersionSpec{
			DisplayName: "olmwave: temporary version hold",
			Description: fmt.Sprintf("This is not an operator and runs nothing. The OperatorRollout %s placed it so that "+
				"the next InstallPlan moves %s and keeps to: %s. It removes itself, usually within seconds.", owner.Name, h.Moves, h),
			Provider: v1alpha1.AppLink{Name: "olmwave"},
			InstallStrategy: v1alpha1.NamedInstallStrategy{
				StrategyName: v1alpha1.InstallStrategyNameDeployment,
				StrategySpec: v1alpha1.StrategyDetailsDeployment{DeploymentSpecs: []v1alpha1.StrategyDeploymentSpec{}},
			},
			// With no install modes OLM neither installs the hold nor copies it to other namespaces.
		},
	}
	return New(CSVs.Resource(), csv)
}

// IsHold reports whether the CSV is one of olmwave's holds.
func (c *CSV) IsHold() bool { return c.Labels[HoldLabel] != "" }

// Hold describes a CSV that is a hold.
func (c *CSV) Hold() Hold {
	after, _ := strconv.Atoi(c.Annotations[holdAfterAnnotation])
	return Hold{Moves: c.Annotations[holdForAnnotation], Ranges: c.Requires, Installs: strings.Fields(c.Annotations[holdNewAnnotation]), After: after}
}

// Anchored reports whether the hold would outlast its rollout.
func (c *CSV) Anchored() bool { return slices.Contains(c.Finalizers, holdFinalizer) }

// Anchor makes the hold outlast its rollout, until it is lifted.
func (c *CSV) Anchor() Write { return c.setFinalizers(holdFinalizer) }

// Unanchor undoes Anchor.
func (c *CSV) Unanchor() Write { return c.setFinalizers() }

// Narrow leaves the hold with only the given ranges.
func (c *CSV) Narrow(ranges []Requirement) Write {
	return LoosePatch(CSVs.Resource(), c, Fields{"metadata": annotations(Fields{PropertiesAnnotation: Hold{Ranges: ranges}.properties()})})
}

// Lift removes the hold at once. It does not wait for OLM's finalizer, which
// has nothing to clean up, because a hold binds the resolver until it is gone.
func (c *CSV) Lift() []Write {
	deletion := Remove(CSVs.Resource(), c)
	deletion.ResourceVersion = "" // it is ours, whatever OLM wrote to it
	return []Write{deletion, c.setFinalizers()}
}

func (c *CSV) setFinalizers(finalizers ...string) Write {
	return LoosePatch(CSVs.Resource(), c, Fields{"metadata": Fields{"finalizers": finalizers}})
}
