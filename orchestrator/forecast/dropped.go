package forecast

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// droppedSubscriptions returns a finding for each Subscription whose package or channel its catalog lacks.
// On a cluster the daemon learns of those from OLM's complaint, which a copy does not have.
func (p *play) droppedSubscriptions(n assess.Namespace, wave *int32) (findings []status.Finding) {
	reader := p.read()
	for _, sub := range n.Subscriptions {
		// The catalog of an earlier OpenShift proves nothing.
		if !p.KnowsCatalogOf(sub) {
			continue
		}
		cause, remedy := p.lackOf(sub, reader.CatalogOf(sub))
		if cause == "" {
			continue
		}
		findings = append(findings, status.Finding{
			Reason: diagnosis.ChannelNotFound, Severity: status.Error, Namespace: n.Name, Package: sub.Package, Wave: wave,
			Chain: status.Chain("OLM resolves nothing in namespace "+n.Name, cause), Remedy: status.Refer(status.Owner, remedy),
		})
	}
	return findings
}

// lackOf says what a catalog lacks for a Subscription and what to do about it, or nothing.
func (p *play) lackOf(sub *olm.Subscription, answer olm.CatalogAnswer) (cause, remedy string) {
	if answer.Catalog == nil || answer.Catalog.Channel(sub.Package, sub.Channel) != nil {
		return "", ""
	}
	catalog := "catalog " + sub.Catalog.String()
	if p.platform != (olm.Minor{}) {
		catalog = fmt.Sprintf("the catalog of OpenShift %s (%s)", p.platform, answer.From)
	}
	remaining := answer.Catalog.Channels(sub.Package)
	if len(remaining) == 0 {
		return fmt.Sprintf("%s lacks the package %s", catalog, sub.Package),
			"wait until it is published there, or give the operator another catalog, or delete its Subscription, which leaves it running"
	}
	return fmt.Sprintf("%s lacks the channel %s of %s, and has only %s", catalog, sub.Channel, sub.Package, strings.Join(remaining, ", ")),
		"move the operator to a channel that the catalog has, in this wave or an earlier one"
}
