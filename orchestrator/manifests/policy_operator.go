package manifests

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/blang/semver/v4"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

const latest = "latest"

// bounds is what an OperatorPolicy says about versions.
type bounds struct {
	// csvs are those that may be installed. None stands for all.
	csvs     []string
	target   string
	upgrades bool
}

// Target returns the version that a Subscription's manifest asks for.
func (o *Object) Target(snapshot *olm.Snapshot) string {
	if o.bounds == nil {
		return latest
	}
	if csv := snapshot.Namespace(o.Namespace).CSVs.Newest(o.Spec("name")); csv != nil && !o.bounds.upgrades {
		return olm.Pin(csv.Version)
	}
	return o.bounds.target
}

// unmet says why a Subscription's status is outside the bounds, or nothing.
func (b *bounds) unmet(status map[string]any) string {
	if installed, _ := status["installedCSV"].(string); b != nil && len(b.csvs) > 0 && !slices.Contains(b.csvs, installed) {
		return "status.installedCSV is none of the OperatorPolicy's versions"
	}
	return ""
}

func (l policyLoader) loadOperator() error {
	content := without(l.doc.Content, "metadata", "status")
	templated := l.evaluates && Mentions(content, template.Start)
	objects, err := l.operatorObjects(content, templated)
	if err == nil && templated {
		err = l.outlineJSON(content)
	}
	if err != nil {
		return err
	}
	if b := objects[0].bounds; b.upgrades && b.target != latest {
		l.warn(fmt.Sprintf("the highest of its versions is the target, %s, and the releases on the way there are approved even if they are not listed", b.target[1:]))
	}
	l.File.Objects = append(l.File.Objects, objects...)
	l.sources = append(l.sources, func(x *expansion) ([]*Object, error) {
		if !templated {
			return objects, nil
		}
		rendered, err := x.render(content, objectContext{})
		if err != nil {
			return nil, err
		}
		return l.operatorObjects(rendered, false)
	})
	return nil
}

// operatorObjects returns the Subscription of an OperatorPolicy, its OperatorGroup and its Namespace.
func (p *Policy) operatorObjects(content map[string]any, templated bool) (objects []*Object, err error) {
	var operator policy.Object[policy.OperatorSpec]
	spec := &operator.Spec
	if err := cmp.Or(policy.Decode(content, &operator), spec.Validate()); err != nil {
		return nil, err
	}
	namespace := spec.Namespace()
	subscription := without(spec.Subscription, "namespace")
	subscription["installPlanApproval"] = string(operators.ApprovalManual)
	for _, definition := range []map[string]any{
		{
			"apiVersion": operators.SubscriptionCRDAPIVersion, "kind": subscriptionKind.Kind, "spec": subscription,
			"metadata": map[string]any{"namespace": namespace, "name": subscription["name"]},
			"status":   map[string]any{"state": string(operators.SubscriptionStateAtLatest)},
		},
		{
			"apiVersion": olm.OperatorGroups.GroupVersion().String(), "kind": operatorGroupKind.Kind, "spec": without(spec.OperatorGroup, "name", "namespace"),
			"metadata": map[string]any{"namespace": namespace, "name": cmp.Or(spec.OperatorGroup["name"], any(namespace))},
		},
		{"apiVersion": "v1", "kind": namespaceKind.Kind, "metadata": map[string]any{"name": namespace}},
	} {
		o, err := p.newObject(policy.ObjectTemplate{ComplianceType: policy.MustHave}, document.Document{Line: p.Line, Content: definition, Unfilled: templated})
		if err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
	objects[1].implied, objects[2].implied = spec.OperatorGroup == nil, true
	if objects[0].bounds = (&bounds{target: latest}); !templated {
		objects[0].bounds, err = boundsOf(spec)
	}
	return objects, err
}

var csvVersion = regexp.MustCompile(`[.-]v?(\d+\.\d+\.\d+\S*)$`)

func boundsOf(spec *policy.OperatorSpec) (*bounds, error) {
	b := &bounds{csvs: spec.CSVs(), target: latest, upgrades: spec.Upgrades()}
	candidates := b.csvs
	if start, _ := spec.Subscription["startingCSV"].(string); start != "" && !b.upgrades {
		candidates = []string{start}
	}
	var highest semver.Version
	for _, csv := range candidates {
		match := append(csvVersion.FindStringSubmatch(csv), "", "")
		version, err := semver.Parse(match[1])
		if err != nil {
			return nil, fmt.Errorf("%q does not end in a version, as a CSV's name such as db.v1.2.3 does", csv)
		}
		if !olm.Below(version, highest) {
			highest, b.target = version, "="+version.String()
		}
	}
	return b, nil
}

// withoutSpare leaves out the Namespaces and OperatorGroups that OperatorPolicies imply, where there is one anyway.
func withoutSpare(objects []*Object, snapshot *olm.Snapshot) []*Object {
	if !slices.ContainsFunc(objects, func(o *Object) bool { return o.implied }) {
		return objects
	}
	providers := earliest(objects)
	return slices.DeleteFunc(objects, func(o *Object) bool {
		return o.implied && (providers[o.provides()] != o || o.GroupKind() == operatorGroupKind && len(snapshot.Namespace(o.Namespace).Groups) > 0)
	})
}
