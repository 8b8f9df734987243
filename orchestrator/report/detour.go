package report

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// detour words a detour as the change to the rollout that makes it. Where no entry can ask for it, it is left to the command.
func (n *namespace) detour(d *remedy.Detour, first ...status.Change) status.Remedy {
	m := n.Member(d.To.Package)
	if !declarable(m, d) {
		return d.ByHand()
	}
	edit, changes := n.reporter.Edit(), first
	// The channels go first, since that change looks for the entry by the version that it has now.
	if d.SwitchesChannel() && len(m.Spec.Channels) > 0 && !listsChannel(m, d.Channel) {
		changes = append(changes, edit.SetOperator(m.Spec, "channels", append(slices.Clone(m.Spec.Channels), v1alpha1.Channel{Name: d.Channel})))
	}
	changes = append(changes, edit.Reinstall(m.Spec.PackageRef, d.To.Version.String(), d.From.Version.String()))
	// The daemon reinstalls only what the Subscription's own channel has.
	if d.SwitchesChannel() {
		changes = append(changes, remedy.SetSpec(d.Subscription, olm.Fields{"channel": d.Channel}))
	}
	way := status.Fix(d.What()+" with "+consent(d), d.Risk(), changes...)
	if !m.Lock.Lists(d.To) {
		way.Text += " # then run olmwave lock -w on the rollout's file, since the lock lacks " + d.To.CSV
		way.Needs = status.Owner
	}
	return way.Or(d.Otherwise)
}

// declarable reports whether a member's entry can consent to a detour. That names the version which is left, and another.
func declarable(m *assess.Member, d *remedy.Detour) bool {
	if m == nil || m.Origin != v1alpha1.Listed {
		return false
	}
	return d.From != nil && !d.Repeats()
}

// mayDeclare reports whether a detour fits the rollout, and can be written into it.
func (n *namespace) mayDeclare(d *remedy.Detour) bool {
	return n.wanted(d) && declarable(n.Member(d.To.Package), d)
}

func listsChannel(m *assess.Member, name string) bool {
	return slices.ContainsFunc(m.Spec.Channels, func(c v1alpha1.Channel) bool { return c.Name == name })
}

func consent(d *remedy.Detour) string {
	return fmt.Sprintf("{version: %s, reinstallFrom: %s}", d.To.Version, d.From.Version)
}

// detourInWords gives a detour, which may be nil, as another way out.
func (n *namespace) detourInWords(d *remedy.Detour) string {
	if d == nil {
		return ""
	}
	plain := *d
	plain.Lead, plain.Otherwise = "", ""
	return n.detour(&plain).Text
}

// wanted reports whether a diagnosed detour fits the rollout, which says what is meant better than any guess.
func (n *namespace) wanted(d *remedy.Detour) bool {
	if n.BadReleases.Lists(d.To) {
		return false
	}
	if !d.Guessed {
		return true
	}
	m := n.Member(d.To.Package)
	return m != nil && !m.Declared.Allows(d.From.Version)
}

// leap returns the way to its declared version for a member that no upgrade edge leads on from, or nil.
func (m *member) leap() *remedy.Detour {
	if m.Extension != nil || m.CSV == nil || m.Channel == nil || m.Edgeless() {
		return nil
	}
	if len(m.Hops()) > 0 || len(m.OtherWay) > 0 {
		return nil
	}
	for _, e := range m.Channel.Entries {
		if m.Declared.Includes(e.Version) && olm.Below(m.CSV.Version, e.Version) && !m.BadReleases.Lists(&e.Release) {
			return &remedy.Detour{Subscription: m.Subscription, From: &m.CSV.Release, To: &e.Release, Lead: "ask the publisher for an upgrade edge, or "}
		}
	}
	return nil
}
