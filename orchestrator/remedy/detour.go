package remedy

import (
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Detour takes an operator to a release that OLM would not take it to. A person makes it with a command, and a rollout with reinstallFrom.
type Detour struct {
	Subscription *olm.Subscription
	// From is the release that is left. It is nil if its version is not known.
	From *olm.Release
	To   *olm.Release
	// Channel has To, if the Subscription's own channel does not.
	Channel string
	// Rollback says that To is the last release that worked.
	Rollback bool
	// Guessed says that only the owner knows whether the detour is wanted.
	Guessed bool

	// Lead is the start of the remedy's sentence, and Otherwise is another way out. Either may be empty.
	Lead, Otherwise string
}

// GoesBack reports whether the detour leads to an older release.
func (d *Detour) GoesBack() bool {
	if d.Rollback {
		return true
	}
	return d.From != nil && olm.Below(d.To.Version, d.From.Version)
}

// Repeats reports whether the detour installs the same release again.
func (d *Detour) Repeats() bool { return d.From != nil && d.From.CSV == d.To.CSV }

// SwitchesChannel reports whether the Subscription has to move too. It would get no more upgrades from a channel that ends before its release.
func (d *Detour) SwitchesChannel() bool { return d.Channel != "" && !d.GoesBack() }

// What says what the detour does.
func (d *Detour) What() string {
	switch {
	case d.GoesBack():
		return d.Lead + "go back to " + d.To.String()
	case d.Repeats():
		return fmt.Sprintf("%sinstall %s again", d.Lead, d.To)
	}
	return fmt.Sprintf("%sinstall %s afresh", d.Lead, d.To)
}

// Risk says what olmwave's checks cannot rule out.
func (d *Detour) Risk() string {
	const checked = "olmwave checks first, and keeps the CRDs and their objects"
	switch {
	case d.GoesBack():
		return checked + ", but cannot tell whether the newer release has migrated anything; approval is Manual afterwards"
	case d.Repeats():
		return checked + "; the catalog must still have " + d.To.CSV
	}
	return checked + ", but the publisher may not have tested this step, and whatever a release in between was to migrate is passed over"
}

// Command returns the command that makes the detour.
func (d *Detour) Command() string {
	if d.Rollback {
		return Rollback(d.Subscription.Namespace, d.Subscription.Package)
	}
	return Reinstall(d.Subscription.Namespace, d.Subscription.Package, d.To.Version.String())
}

// ByHand returns the remedy for someone at a terminal.
func (d *Detour) ByHand() status.Remedy {
	changes := []status.Change{{Command: d.Command()}}
	if d.SwitchesChannel() {
		changes = append(changes, SetSpec(d.Subscription, olm.Fields{"channel": d.Channel}))
	}
	return status.Fix(d.What(), d.Risk(), changes...).Or(d.Otherwise)
}

// Rollback returns the command that takes an operator back to the last release that worked.
func Rollback(namespace, pkg string) string {
	return status.Command("olmwave", "rollback", namespace+"/"+pkg, "--apply")
}

// Reinstall returns the command that installs any release of an operator.
func Reinstall(namespace, pkg, version string) string {
	return status.Command("olmwave", "reinstall", namespace+"/"+pkg, "--to", version, "--apply")
}
