package forecast

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Start is what an extension has installed, which may be nothing.
type Start struct {
	Installed *olm.Release
	// Catalog has that release. It is nil if none is known to.
	Catalog *olm.Catalog
}

// addExtension needs no copy of the cluster: nothing affects an extension's route, so the assessment has all of it.
func (f *Forecast) addExtension(m *assess.Member, d orchestrator.Decision, reader *olm.Reader) {
	e, ref := m.Extension, m.Spec.PackageRef
	if slices.Contains(f.Operators, ref) {
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: another member installs %s in namespace %s too", e, ref.Package, ref.Namespace))
		return
	}
	if f.Extensions == nil {
		f.Extensions = map[v1alpha1.PackageRef]Start{}
	}
	var supplier olm.Supplier
	if e.Installed != nil {
		supplier, _ = reader.Offering(e.Extension).SupplierOf(e.Installed)
	}
	f.Operators, f.Extensions[ref] = append(f.Operators, ref), Start{e.Installed, supplier.Catalog}
	switch routed := e.Offering.Channel != nil; {
	case m.State == assess.Missing, m.State == assess.Blocked && m.Cause != assess.HeldByPreflight:
		f.stallExtension(e, d.Report)
	case m.ReinstallTo != nil:
		f.followExtension(m, reader.Offering(e.Extension), []*olm.Entry{m.ReinstallTo})
		f.holdReinstall(m, reinstall.Extension(reader, e.Extension, reinstall.Request{To: m.ReinstallTo, Cause: olm.FromSpec, Waivers: d.Rollout.Spec.Waivers}, time.Time{}))
	case routed && e.Offering.State != olm.Known:
		f.Unread = append(f.Unread, fmt.Sprintf("%s: %v; give it with --catalog", e, e.Offering.Err))
	case routed && !e.Reachable:
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: no upgrade edges lead to %s", e, m.Target))
	case !routed && !e.Exists:
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s: %v", e, m.Err))
	default:
		f.followExtension(m, e.Offering, slices.Concat(m.Route, e.Beyond))
	}
}

func (f *Forecast) followExtension(m *assess.Member, offering olm.Offering, route []*olm.Entry) {
	e, from := m.Extension, m.Installed()
	for _, next := range route {
		supplier, entry := offering.SupplierOf(&next.Release)
		hop := &Hop{
			Wave: int32(m.Wave), PackageRef: m.Spec.PackageRef, Extension: e.Name, To: next.Version.String(), CSV: next.CSV, Channel: next.Channel, Digest: next.Digest(),
			Reinstall: next == m.ReinstallTo, Installed: from, Entry: entry, Catalog: supplier.Catalog, Source: olm.ClusterCatalogName(supplier.Name), SourceImage: supplier.Image,
		}
		if from != nil {
			hop.From = from.Version.String()
		}
		f.Hops, from = append(f.Hops, hop), &next.Release
	}
	for _, held := range slices.Concat(e.Preflight, e.HeldBeyond) {
		if held.Severity == status.Error {
			held.Wave = m.Wave.Number()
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
