package forecast

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Start is what an extension has installed, which may be nothing.
type Start struct {
	Installed *olm.Release
	// Catalog has that release. It is nil if none is known to.
	Catalog *olm.Catalog
}

// addExtension needs no copy of the cluster: nothing affects an extension's route, so the assessment has all of it.
func (f *Forecast) addExtension(e *assess.Extension, report *status.Report, reader *olm.Reader) {
	if slices.Contains(f.Operators, e.Ref()) {
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: another member installs %s in namespace %s too", e, e.Package, e.InstallNamespace))
		return
	}
	if f.Extensions == nil {
		f.Extensions = map[v1alpha1.PackageRef]Start{}
	}
	var supplier olm.Supplier
	if e.Installed != nil {
		supplier, _ = reader.Offering(e.Extension).SupplierOf(e.Installed)
	}
	f.Operators, f.Extensions[e.Ref()] = append(f.Operators, e.Ref()), Start{e.Installed, supplier.Catalog}

	switch routed := e.Offering.Channel != nil; {
	case e.State == assess.Missing, e.State == assess.Blocked && e.Cause != assess.HeldByPreflight:
		f.stallExtension(e, report)
	case routed && e.Offering.State != olm.Known:
		f.Unread = append(f.Unread, fmt.Sprintf("%s: %v; give it with --catalog", e, e.Offering.Err))
	case routed && !e.Reachable:
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: no upgrade edges lead to %s", e, e.Wanted()))
	case !routed && !e.Exists:
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: %s", e, e.Unread))
	default:
		f.followExtension(e)
	}
}

func (f *Forecast) followExtension(e *assess.Extension) {
	from := e.Installed
	for _, next := range slices.Concat(e.Route, e.Beyond) {
		supplier, entry := e.Offering.SupplierOf(&next.Release)
		hop := &Hop{
			Wave: int32(e.Wave), PackageRef: e.Ref(), Extension: e.Name, To: next.Version.String(), CSV: next.CSV, Channel: next.Channel, Digest: next.Digest(),
			Installed: from, Entry: entry, Catalog: supplier.Catalog, Source: olm.ClusterCatalogName(supplier.Name), SourceImage: supplier.Image,
		}
		if from != nil {
			hop.From = from.Version.String()
		}
		f.Hops, from = append(f.Hops, hop), &next.Release
	}
	for _, held := range slices.Concat(e.Preflight, e.HeldBeyond) {
		if held.Wave = e.Wave.Number(); held.Severity == status.Error {
			f.Holds = append(f.Holds, diagnosis.About(e.Extension, held))
		}
	}
}

// stallExtension takes the report's words. They are only a warning there until the wave is due.
func (f *Forecast) stallExtension(e *assess.Extension, report *status.Report) {
	var message string
	for _, m := range report.Members {
		if m.Extension == e.Name {
			message = m.Message
		}
	}
	i := slices.IndexFunc(report.Findings, func(found status.Finding) bool {
		return found.Extension == e.Name && strings.HasPrefix(found.Chain, message)
	})
	if i < 0 {
		f.Unknown = append(f.Unknown, e.String()+": "+message)
		return
	}
	stall := report.Findings[i]
	stall.Severity = status.Error
	f.Stalls = append(f.Stalls, stall)
}
