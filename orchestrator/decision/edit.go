package decision

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	rollouts                   = "operatorrollout"
	clusterWide status.Kubectl = ""
)

// Editor writes the changes that a rollout needs. A patch of a list first tests what it
// relies on, so it fails if the list has been changed since, and never hits another entry.
type Editor struct{ Rollout *v1alpha1.OperatorRollout }

// Edit returns the rollout's Editor.
func (p *Pass) Edit() Editor { return Editor{p.Rollout} }

type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

func (e Editor) patch(verb, field string, shown any, operations ...operation) status.Change {
	return status.Change{
		Command: clusterWide.Line("patch", rollouts, e.Rollout.Name, "--type=json", "-p", status.JSON(operations)),
		YAML:    clusterWide.Fragment(verb, rollouts, e.Rollout.Name, olm.Fields{"spec": olm.Fields{field: shown}}),
	}
}

// Set sets a field of the spec.
func (e Editor) Set(field string, value any) status.Change {
	return clusterWide.Set(rollouts, e.Rollout.Name, olm.Fields{"spec": olm.Fields{field: value}})
}

// add appends to a list of the spec, which has so many entries now.
func (e Editor) add(list string, entries int, entry any) status.Change {
	path := "/spec/" + list
	if entries == 0 {
		return e.patch("add to", list, []any{entry}, operation{"test", path, nil}, operation{"add", path, []any{entry}})
	}
	return e.patch("add to", list, []any{entry}, operation{"add", path + "/-", entry})
}

// at returns the path of a list's entry, and the tests that it is still the one for an operator.
func at(list string, i int, ref v1alpha1.PackageRef) (string, []operation) {
	path := fmt.Sprintf("/spec/%s/%d", list, i)
	return path, []operation{{"test", path + "/namespace", ref.Namespace}, {"test", path + "/package", ref.Package}}
}

// SetOperator sets a field of an operator's entry, or with nil removes it. An operator that has no entry gets one.
func (e Editor) SetOperator(operator v1alpha1.Operator, field string, value any) status.Change {
	ref, operators := operator.PackageRef, e.Rollout.Spec.Operators
	entry := olm.Fields{"namespace": ref.Namespace, "package": ref.Package, field: value}
	i := slices.IndexFunc(operators, func(o v1alpha1.Operator) bool { return o.PackageRef == ref && o.Version == operator.Version })
	if i < 0 {
		if field != "version" {
			entry["version"] = "latest"
		}
		return e.add("operators", len(operators), entry)
	}
	path, tests := at("operators", i, ref)
	if len(e.Rollout.Spec.Entries()[ref]) > 1 {
		tests = append(tests, operation{"test", path + "/version", operator.Version})
	}
	change := operation{"add", path + "/" + field, value}
	if value == nil {
		change.Op = "remove"
	}
	return e.patch("set in", "operators", []any{entry}, append(tests, change)...)
}

// Reinstall has an operator leave one version for another, with or without an upgrade edge.
func (e Editor) Reinstall(ref v1alpha1.PackageRef, version, from string) status.Change {
	entry := olm.Fields{"namespace": ref.Namespace, "package": ref.Package, "version": version, "reinstallFrom": from}
	operators, own := e.Rollout.Spec.Operators, e.Rollout.Spec.Entries()[ref]
	if len(own) == 0 {
		return e.add("operators", len(operators), entry)
	}
	// Each of an operator's entries has to be beyond the one before, so those that would no longer be are dropped.
	for len(own) > 1 && !allows(own[0], version) {
		own = own[1:]
	}
	var operations []operation
	for i, o := range slices.Backward(operators) {
		path, tests := at("operators", i, ref)
		tests = append(tests, operation{"test", path + "/version", o.Version})
		switch place := slices.IndexFunc(own, func(candidate v1alpha1.Operator) bool { return candidate.Version == o.Version }); {
		case o.PackageRef != ref, place < 0:
		case place == 0:
			operations = slices.Concat(operations, tests, []operation{{"add", path + "/version", version}, {"add", path + "/reinstallFrom", from}})
		case !allows(own[place-1], from):
			operations = slices.Concat(operations, tests, []operation{{Op: "remove", Path: path}})
		}
	}
	return e.patch("set in", "operators", []any{entry}, operations...)
}

// ReinstallExtension is Reinstall for an extension.
func (e Editor) ReinstallExtension(name, version, from string) status.Change {
	entry, extensions := olm.Fields{"name": name, "version": version, "reinstallFrom": from}, e.Rollout.Spec.Extensions
	i := slices.IndexFunc(extensions, func(listed v1alpha1.Extension) bool { return listed.Name == name })
	if i < 0 {
		return e.add("extensions", len(extensions), entry)
	}
	path := fmt.Sprint("/spec/extensions/", i)
	return e.patch("set in", "extensions", []any{entry},
		operation{"test", path + "/name", name}, operation{"add", path + "/version", version}, operation{"add", path + "/reinstallFrom", from})
}

func allows(entry v1alpha1.Operator, version string) bool {
	target, _ := olm.ParseTarget(entry.Version) // an invalid one allows any
	parsed, _ := semver.ParseTolerant(strings.TrimPrefix(version, "="))
	return target.Allows(parsed)
}

// DropDormant removes an operator's dormancy rule.
func (e Editor) DropDormant(ref v1alpha1.PackageRef) status.Change {
	path, tests := at("dormant", slices.IndexFunc(e.Rollout.Spec.Dormant, func(d v1alpha1.Dormant) bool { return d.PackageRef == ref }), ref)
	return e.patch("remove from", "dormant", []any{ref}, append(tests, operation{Op: "remove", Path: path})...)
}

// Waive adds a waiver.
func (e Editor) Waive(waiver v1alpha1.Waiver) status.Change {
	return e.add("waivers", len(e.Rollout.Spec.Waivers), waiver)
}

// Condemn declares a release bad.
func (e Editor) Condemn(csv string) status.Change {
	return e.add("badReleases", len(e.Rollout.Spec.BadReleases), csv)
}

// Enable switches a repair on.
func (e Editor) Enable(repair v1alpha1.Repair) status.Change {
	repairs := e.Rollout.Spec.Repairs
	without := func(list []v1alpha1.Repair) []v1alpha1.Repair {
		return slices.DeleteFunc(slices.Clone(list), func(r v1alpha1.Repair) bool { return r == repair })
	}
	if slices.Contains(repairs.Disable, repair) {
		return e.Set("repairs", olm.Fields{"enable": append(without(repairs.Enable), repair), "disable": without(repairs.Disable)})
	}
	return e.Set("repairs", olm.Fields{"enable": append(without(repairs.Enable), repair)})
}

// Retry restarts whatever was given up on.
func (e Editor) Retry() status.Change {
	return status.Change{Command: clusterWide.Line("annotate", rollouts, e.Rollout.Name, "--overwrite") + " " + v1alpha1.RetryAnnotation + `="$(date +%s)"`}
}
