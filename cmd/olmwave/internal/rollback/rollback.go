// Package rollback answers `olmwave rollback` and `olmwave reinstall`. Package reinstall decides, and this one finds the operator and makes the writes.
package rollback

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Request is what the user has asked for.
type Request struct {
	v1alpha1.PackageRef
	// To is a version. Without one, it is the last release that worked.
	To    string
	Waive []v1alpha1.Check
	// DaemonNamespace has the history.
	DaemonNamespace string
}

// Outlook is where a request stands.
type Outlook struct {
	Namespace string `json:"namespace"`
	Package   string `json:"package"`
	From      string `json:"from,omitempty"`
	To        string `json:"to"`
	// Done is set once the release is installed and runs.
	Done     bool             `json:"done"`
	Refusals []status.Finding `json:"refusals,omitempty"`
	// Unchecked says why the checks could not be made yet.
	Unchecked string   `json:"unchecked,omitempty"`
	Steps     []string `json:"steps,omitempty"`
	Notes     []string `json:"notes,omitempty"`
	// Git is the YAML that belongs wherever the operator is declared.
	Git string `json:"git,omitempty"`

	// csv names the release.
	csv      string
	proposal *reinstall.Proposal
}

// subject is an operator or an extension.
type subject interface {
	// releases returns what its catalog has.
	releases() ([]*olm.Entry, error)
	// previous returns the last of those that worked.
	previous([]*olm.Entry) (*olm.Entry, error)
	// begun reports whether a release is installed, or is being reinstalled.
	begun(csv string) bool
	propose(reinstall.Request, time.Time) *reinstall.Proposal
	// advance says how the reinstall of a release goes on.
	advance(csv string, clock reinstall.Clock, now time.Time) progress
	// git returns what belongs in Git for a move between versions.
	git(to, from *olm.InstalledRelease) []status.Change
}

// progress has a step to take, or something to wait for, or a failure. With none, the reinstall is done.
type progress struct {
	step    *reinstall.Step
	awaits  string
	failure string
}

func (q Request) subject(r *olm.Reader) (subject, error) {
	ns := r.Namespace(q.Namespace)
	subs := slices.DeleteFunc(slices.Clone(ns.Subscriptions), func(sub *olm.Subscription) bool { return sub.Package != q.Package })
	switch {
	case len(subs) > 1:
		return nil, fmt.Errorf("%s has two Subscriptions to %s, %s and %s: delete one first", q.Namespace, q.Package, subs[0].Name, subs[1].Name)
	case len(subs) == 1:
		return operator{r, ns, subs[0]}, checkKnown(r)
	}
	extensions, _ := r.Extensions() // a cluster may lack OLM v1
	for _, e := range extensions {
		if e.InstallNamespace == q.Namespace && e.Package == q.Package {
			return extension{r, e, q.DaemonNamespace}, nil
		}
	}
	err := fmt.Errorf("%s has neither a Subscription nor a ClusterExtension for the package %s", q.Namespace, q.Package)
	for _, sub := range ns.Subscriptions {
		err = errors.Join(err, fmt.Errorf("it has the Subscription %s, to %s", sub.Name, sub.Package))
	}
	return nil, err
}

// checkKnown keeps what may not be read from passing for what is not there.
func checkKnown(r *olm.Reader) error {
	for _, kind := range olm.Kinds {
		if !r.Knows(kind) {
			return fmt.Errorf("you may not list %s in all namespaces, which the checks need", kind.Plural)
		}
	}
	return nil
}

// Look works out what the request would take now. While the reader is pending, the result is not final.
func (q Request) Look(r *olm.Reader, now time.Time) (*Outlook, error) {
	s, err := q.subject(r)
	if err != nil {
		return nil, err
	}
	to, err := q.release(s)
	if err != nil {
		return nil, fmt.Errorf("%s/%s: %w", q.Namespace, q.Package, err)
	}
	o := &Outlook{Namespace: q.Namespace, Package: q.Package, To: to.Version.String(), csv: to.CSV}
	if s.begun(to.CSV) {
		p := s.advance(to.CSV, clock{}, now)
		o.Done = p == progress{}
		if !o.Done {
			o.Steps = []string{"go on with " + to.String() + ", and wait until it runs"}
		}
		return o, nil
	}
	request := reinstall.Request{To: to, Cause: olm.ByHand}
	for _, check := range q.Waive {
		request.Waivers = append(request.Waivers, v1alpha1.Waiver{CSV: to.CSV, Check: check})
	}
	o.describe(s.propose(request, now), s)
	return o, nil
}

func (q Request) release(s subject) (*olm.Entry, error) {
	releases, err := s.releases()
	if err != nil {
		return nil, err
	}
	if q.To == "" {
		to, err := s.previous(releases)
		if err != nil {
			return nil, fmt.Errorf("%w; name a release with olmwave reinstall --to. The catalog has %s", err, reinstall.Versions(releases))
		}
		return to, nil
	}
	target, err := olm.ParseTarget(q.To)
	to := reinstall.Newest(releases, func(e *olm.Entry) bool { return e.CSV == q.To || (err == nil && target.Includes(e.Version)) })
	if to == nil {
		return nil, fmt.Errorf("the catalog has no release %s. It has %s", q.To, reinstall.Versions(releases))
	}
	return to, nil
}

func (o *Outlook) describe(p *reinstall.Proposal, s subject) {
	o.proposal, o.Refusals, o.Notes = p, p.Refusals, p.Notes
	if p.Awaits != "" && len(p.Refusals) == 0 {
		o.Unchecked = "it has to wait for " + p.Awaits
	}
	if p.Unpack != nil {
		o.Steps = []string{p.Unpack.Message, "make the checks, and go on only if they pass"}
	}
	for _, step := range p.Steps {
		o.Steps = append(o.Steps, step.Message)
	}
	if len(p.Steps) > 0 {
		o.Steps = append(o.Steps, "hand the operator over to "+p.Record.To.CSV+", and wait until it runs")
	}
	if from := p.Record.Latest(); from != nil {
		o.From, o.Git = from.Version.String(), status.Fix("", "", s.git(&p.Record.To, from)...).YAML
	}
}
