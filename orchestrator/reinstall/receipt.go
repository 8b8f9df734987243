package reinstall

import (
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
)

// receipt describes the reinstall for the history.
func (e *examination) receipt() receipts.Receipt {
	change := receipts.Change{Package: e.To.Package, To: e.To.Version.String(), CSV: e.To.CSV, Digest: e.To.Digest()}
	if left := e.Record.Latest(); left != nil {
		change.From = left.Version.String()
	}
	for _, w := range e.Waivers {
		if w.CSV == e.To.CSV && w.AppliesIn(e.namespace) {
			change.Waivers = append(change.Waivers, strings.TrimSuffix(string(w.Check)+": "+w.Reason, ": "))
		}
	}
	return receipts.Receipt{Action: receipts.Reinstalled, Namespace: e.namespace, Message: e.Summary() + ", " + causes[e.Cause], Changes: []receipts.Change{change}}
}

var causes = map[olm.ReinstallCause]string{
	olm.ByHand:    "as a command asked",
	olm.FromSpec:  "as reinstallFrom asks",
	olm.OnFailure: "since its wave has failed",
}
