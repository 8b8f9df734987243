package reinstall

import (
	"fmt"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// begin adds the steps that start the reinstall, once the checks have said what the plan is to leave alone.
func (o *operator) begin() {
	if o.Record.GoesBack() && !o.sub.Manual {
		o.prepare(fmt.Sprintf("set Subscription %s to Manual approval, or OLM would upgrade again at once", o.sub.Name), o.sub.SetManual())
	}
	plan := o.plan()
	var writes []olm.Write
	// The plan comes first, since it is the record. A run that was killed has left one without steps.
	if earlier := o.ns.Reinstallation(o.sub.Package); earlier != nil && earlier.Plan.Phase == "" && isSame(earlier.Reinstall, &o.Record) {
		plan.Name, o.Resumed = earlier.Plan.Name, true
	} else {
		writes = append(writes, olm.New(olm.InstallPlans.Resource(), &operators.InstallPlan{TypeMeta: plan.TypeMeta, ObjectMeta: plan.ObjectMeta, Spec: plan.Spec}))
	}
	for _, csv := range o.leaving {
		// Two CSVs that replace each other both wait for ever.
		if csv.Replaces == o.To.CSV && o.ns.CSV(o.To.CSV) == nil {
			writes = append(writes, csv.SetReplaces(""))
		}
	}
	o.prepare(fmt.Sprintf("have OLM install %s with the InstallPlan %s", o.To.CSV, plan.Name), append(writes, olm.Start(o.ns.Name, plan.Name, plan.Status))...)
}

func (o *operator) plan() *operators.InstallPlan {
	number := 1
	for _, p := range o.ns.Plans {
		number = max(number, p.Number+1)
	}
	plan := &operators.InstallPlan{
		TypeMeta: metav1.TypeMeta{APIVersion: olm.InstallPlans.GroupVersion().String(), Kind: olm.InstallPlans.Kind},
		ObjectMeta: metav1.ObjectMeta{
			// Of two who begin at once, one finds the name taken.
			Namespace: o.ns.Name, Name: fmt.Sprint("reinstall-", number), Annotations: map[string]string{olm.ReinstallAnnotation: o.Record.Text()},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: olm.Subscriptions.GroupVersion().String(), Kind: olm.Subscriptions.Kind, Name: o.sub.Name, UID: o.sub.UID}},
		},
		Spec:   operators.InstallPlanSpec{ClusterServiceVersionNames: []string{o.To.CSV}, Approval: operators.ApprovalManual, Approved: true, Generation: number},
		Status: operators.InstallPlanStatus{CatalogSources: []string{o.sub.Catalog.Name}, Plan: o.steps()},
	}
	if o.To.Image != "" {
		plan.Status.BundleLookups = []operators.BundleLookup{{
			Path: o.To.Image, Identifier: o.To.CSV, Replaces: o.replaced(), Properties: o.To.Properties(),
			CatalogSourceRef: &corev1.ObjectReference{Namespace: o.sub.Catalog.Namespace, Name: o.sub.Catalog.Name},
		}}
	}
	return plan
}

// planWithoutCRDs returns the plan as preflight would see one that awaits approval.
func (o *operator) planWithoutCRDs() *olm.Plan {
	plan := o.plan()
	plan.Spec.Approved, plan.Status.Phase = false, operators.InstallPlanPhaseRequiresApproval
	plan.Status.Plan = slices.DeleteFunc(plan.Status.Plan, func(step *operators.Step) bool { return step.Resource.Kind == olm.CRDKind.Kind })
	return olm.NewPlan(plan)
}

// steps has the CRDs first, where OLM has the CSV. If OLM refuses one of them, the installed release is then still in charge.
func (o *operator) steps() []*operators.Step {
	csv := o.bundle.csv.DeepCopy()
	csv.Namespace, csv.Spec.Replaces = o.ns.Name, o.replaced()
	metav1.SetMetaDataAnnotation(&csv.ObjectMeta, olm.PropertiesAnnotation, o.To.Properties())
	var crds, others []*operators.Step
	for _, object := range o.bundle.objects {
		step := o.step(object.GroupVersionKind, object.name, o.shipped(object.manifest))
		if o.kept[object] {
			step.Status = operators.StepStatusPresent
		}
		if object.crd != nil {
			crds = append(crds, step)
		} else {
			others = append(others, step)
		}
	}
	own := o.step(csv.GroupVersionKind(), csv.Name, o.shipped(status.JSON(csv)))
	return slices.Concat(crds, []*operators.Step{own}, others, o.rights())
}

func (o *operator) step(kind schema.GroupVersionKind, name, manifest string) *operators.Step {
	if kind == secretKind {
		kind.Kind = bundleSecret
	}
	return &operators.Step{Resolving: o.To.CSV, Status: operators.StepStatusUnknown, Resource: operators.StepResource{
		CatalogSourceNamespace: o.sub.Catalog.Namespace, CatalogSource: o.sub.Catalog.Name,
		Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Name: name, Manifest: manifest,
	}}
}

// shipped returns what a step has for one of the bundle's objects. OLM reads those of an image from where it has unpacked them.
func (o *operator) shipped(manifest string) string {
	if o.To.Image == "" {
		return manifest
	}
	return status.JSON(olm.Fields{
		"kind": configMapKind.Kind, "namespace": o.configMap().Namespace, "name": o.configMap().Name,
		"catalogSourceNamespace": o.sub.Catalog.Namespace, "catalogSourceName": o.sub.Catalog.Name,
		"replaces": o.replaced(), "properties": o.To.Properties(),
	})
}

// isSame also compares the causes, since they decide whether the release that is left may be approved again.
func isSame(a, b *olm.Reinstall) bool {
	return a.To.CSV == b.To.CSV && a.Cause == b.Cause && slices.EqualFunc(a.Leaves, b.Leaves, sameCSV)
}

func sameCSV(a, b olm.InstalledRelease) bool { return a.CSV == b.CSV && a.UID == b.UID }
