// Package plan answers `olmwave plan`: it asks the daemon's own question about rollouts that need not be applied yet.
package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/lock"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Preview is the report that the daemon would write, with what it would do next and in every later wave.
type Preview struct {
	// Deletions are those of every wave. They come first, since they cannot be undone.
	Deletions []Deletion `json:"deletions"`
	*status.Report
	// Warnings are what looks wrong in the files, though the daemon has no finding for it.
	Warnings []string `json:"warnings,omitempty"`
	// Actions are what Enforce would do now. Inform mode does only the removal of olmwave's own helpers.
	Actions []decision.Action `json:"actions"`
	// Hops are all that the members and their dependencies are expected to take.
	Hops []Hop `json:"hops"`
	// LaterEntries are the manifests of later waves that take an operator over.
	LaterEntries []forecast.LaterEntry `json:"laterEntries,omitempty"`
	// Unknown lists the parts of the plan that could not be worked out.
	Unknown []string `json:"unknown,omitempty"`
	// Catalogs says where each catalog was read.
	Catalogs []string `json:"catalogs,omitempty"`
	// Notes say what could not be seen, and may make the daemon decide otherwise.
	Notes []string `json:"notes,omitempty"`

	Forecast *forecast.Forecast `json:"-"`
	Library  bundles.Library    `json:"-"`
	Reader   *olm.Reader        `json:"-"`
	// Unasked names the gates that only the daemon can judge, for a command that does not show the waves.
	Unasked []string `json:"-"`
	// Evidence is set if the preview is for locking.
	Evidence *lock.Evidence `json:"-"`
	spec     *v1alpha1.Spec
	now      time.Time
}

// Fails reports whether a wave would stall, or a part of the plan could not be worked out.
func (p *Preview) Fails() bool { return p.hasErrors() || len(p.Unknown) > 0 }

func (p *Preview) hasErrors() bool {
	return len(p.Findings) > 0 && p.Findings[0].Severity == status.Error
}

// Decide previews the rollouts of the files as if they had been applied, or with none there, those of the cluster.
func (in *Input) Decide(reader *olm.Reader, now time.Time) (previews []*Preview, err error) {
	reader = in.overlay.On(reader)
	stored, storedAnswer := orchestrator.ReadStored(reader, in.options.DaemonNamespace)
	existing, existingAnswer := orchestrator.Rollouts(reader)
	if existingAnswer.State == olm.Pending || storedAnswer.State == olm.Pending {
		return nil, nil
	}
	subjects := in.rollouts
	if len(subjects) == 0 {
		if subjects, err = everyRollout(reader, existing); err != nil {
			return nil, err
		}
	}
	var inputs []orchestrator.Input
	for _, rollout := range applied(subjects, existing, now) {
		memory, previous := stored[rollout.Name].Recall(rollout)
		inputs = append(inputs, orchestrator.Input{Rollout: rollout, Memory: memory, Previous: previous, DaemonNamespace: in.options.DaemonNamespace, DryRun: true})
	}

	notes := unknownKinds(reader.Snapshot)
	if reader.Offline() {
		notes = append(notes, "Other rollouts and a platform upgrade count only if the dump shows them.")
	} else if existingAnswer.State != olm.Known && existingAnswer.State != olm.KindAbsent {
		notes = append(notes, "Other rollouts may own these namespaces: "+existingAnswer.Why(olm.Query{GroupVersionKind: v1alpha1.RolloutKind})+".")
	}
	if len(existing) > 0 && storedAnswer.State != olm.Known {
		notes = append(notes, "Soaks, stalls and repairs are counted from now: "+storedAnswer.Why(orchestrator.StoredQuery(in.options.DaemonNamespace))+".")
	}
	for _, d := range orchestrator.DecideAll(inputs, reader, now) {
		// A forecast is costly, and would be made again once the reads have ended.
		if slices.ContainsFunc(subjects, named(d.Rollout.Name)) && !reader.Pending() {
			previews = append(previews, in.preview(d, reader, slices.Concat(notes, in.leftOut(d.Rollout, existing)), now))
		}
	}
	return previews, nil
}

func (in *Input) preview(d orchestrator.Decision, reader *olm.Reader, notes []string, now time.Time) *Preview {
	p := &Preview{Report: d.Report, Deletions: []Deletion{}, Hops: []Hop{}, Unknown: d.Unknown(), Notes: notes, Reader: reader, spec: &d.Rollout.Spec, now: now.UTC().Truncate(time.Second)}
	p.Actions = slices.DeleteFunc(append(append([]decision.Action{}, d.Actions...), d.Withheld...), func(a decision.Action) bool { return a.Bookkeeping })
	p.Unasked = unaskedGates(&d.Rollout.Spec)
	p.lookAtPolicies(d)
	p.lookAhead(forecast.Of(d, reader, now))
	if in.options.Bundles {
		p.Unknown = append(p.Unknown, p.Forecast.Unread...)
	}
	if in.options.Unlock {
		p.Evidence = lock.ReadEvidence(reader, p.Forecast, in.options.DaemonNamespace)
		p.Library = bundles.Library{}
	} else {
		p.Library = bundles.InCluster(reader, p.Forecast)
	}
	p.Catalogs = reader.Wants().CatalogOrigins()
	return p
}

// everyRollout returns what is previewed when no file was given for it. A dump
// may have a rollout that no API server has checked or filled in, so that is done here.
func everyRollout(reader *olm.Reader, existing []*v1alpha1.OperatorRollout) ([]*v1alpha1.OperatorRollout, error) {
	if len(existing) == 0 {
		return nil, errors.New("no OperatorRollout was found: name its file with -f")
	}
	rollouts := slices.Clone(existing)
	for i, rollout := range rollouts {
		if rollout.UID != "" {
			continue
		}
		written, _ := olm.Read(reader, olm.Query{GroupVersionKind: v1alpha1.RolloutKind, Name: rollout.Name}, olm.Whole)
		data, err := json.Marshal(written[0].Object)
		if err != nil {
			return nil, err
		}
		var problems []spec.Problem
		rollouts[i], problems = spec.Decode(data)
		if len(problems) > 0 {
			return nil, fmt.Errorf("rollout %s: %s; give its file with -f to see the line", rollout.Name, problems[0])
		}
	}
	return rollouts, nil
}

// applied returns the rollouts that the cluster would have. One that is there keeps
// its age, which decides who owns a namespace, and its UID, by which its memory is found.
func applied(subjects, existing []*v1alpha1.OperatorRollout, now time.Time) []*v1alpha1.OperatorRollout {
	rollouts := slices.DeleteFunc(slices.Clone(existing), func(r *v1alpha1.OperatorRollout) bool { return r.UID == "" })
	created := now
	for _, rollout := range rollouts {
		if after := rollout.CreationTimestamp.Add(time.Second); after.After(created) {
			created = after
		}
	}
	for _, subject := range subjects {
		rollout := *subject
		i := slices.IndexFunc(rollouts, named(subject.Name))
		if i < 0 {
			rollout.UID, rollout.CreationTimestamp, rollout.Generation, rollout.Status = "", metav1.NewTime(created), 1, v1alpha1.Status{}
			rollouts = append(rollouts, &rollout)
			continue
		}
		rollout.ObjectMeta, rollout.Status = rollouts[i].ObjectMeta, rollouts[i].Status
		rollout.Annotations = labels.Merge(rollout.Annotations, subject.Annotations)
		rollouts[i] = &rollout
	}
	return rollouts
}

func unknownKinds(snapshot *olm.Snapshot) (notes []string) {
	var unknown []string
	for _, kind := range olm.Kinds {
		if !snapshot.Knows(kind) {
			unknown = append(unknown, kind.Plural)
		}
	}
	if len(unknown) > 0 {
		notes = append(notes, "No "+strings.Join(unknown, ", ")+" could be seen, so the daemon may know better.")
	}
	return notes
}
