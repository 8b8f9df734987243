package dormancy

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// refusedForExtension reports a rule that names what OLM v1 has installed, and whether it does.
func refusedForExtension(p *decision.Pass, reader *olm.Reader, spec v1alpha1.Dormant) bool {
	if ns := reader.Namespace(spec.Namespace); ns.Subscription(spec.Package) != nil || ns.CSVs.Newest(spec.Package) != nil {
		return false
	}
	all, _ := reader.Fork().Extensions()
	i := slices.IndexFunc(all, func(e *olm.Extension) bool {
		return e.InstallNamespace == spec.Namespace && (e.Package == spec.Package || e.Name == spec.Package)
	})
	if i < 0 {
		return false
	}
	p.Report(status.Finding{
		Reason: DormancyImpossible, Severity: status.Error, Namespace: spec.Namespace, Package: all[i].Package, Extension: all[i].Name,
		Chain:  status.Chain(all[i].String()+" is left running", "OLM v1 sets a Deployment that is scaled to zero back at once"),
		Remedy: status.Fix("take it out of spec.dormant", "it goes on running", p.Edit().DropDormant(spec.PackageRef)),
	})
	return true
}
