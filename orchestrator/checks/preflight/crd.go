package preflight

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// eachChange calls find for every CRD that the bundle would write over an existing one.
func (h *hop) eachChange(find func(existing, next *olm.CRD) []fault) (faults []fault) {
	for _, step := range h.bundle.Steps {
		if step.GroupVersionKind != olm.CRDKind {
			continue
		}
		existing, unread := h.existingCRD(step.Name)
		faults = append(faults, unread...)
		for _, next := range h.content.CRDs {
			if existing != nil && next.Name == step.Name {
				faults = append(faults, find(existing, next)...)
			}
		}
	}
	return faults
}

// existingCRD returns the CRD that the cluster will have when the hop begins, or nil.
func (h *hop) existingCRD(name string) (_ *olm.CRD, unread []fault) {
	if written := h.before.written.crds[name]; written != nil {
		return written, nil
	}
	query := olm.Query{GroupVersionKind: olm.CRDKind, Name: name}
	live, answer := olm.Read(h.Reader, query, olm.CRDs)
	switch {
	case answer.State != olm.Known:
		return h.before.shipped.crds[name], unknown(query, answer)
	case len(live) == 0:
		return nil, nil
	}
	return live[0], nil
}

func storedVersionDropped(h *hop) []fault {
	return h.eachChange(func(existing, next *olm.CRD) (faults []fault) {
		for _, stored := range existing.StoredVersions {
			if next.Version(stored) == nil {
				faults = append(faults, fault{
					cause:  fmt.Sprintf("its CRD %s drops %s, in which objects may still be stored", next.Name, stored),
					remedy: remedy.Migrate(existing, func(version string) bool { return next.Version(version) != nil }),
				})
			}
		}
		return faults
	})
}

// OLM lists the objects of the whole cluster in every version that both CRDs serve, even if the schema is the same.
func schemaIncompatible(h *hop) []fault {
	return h.eachChange(func(existing, next *olm.CRD) (faults []fault) {
		for _, version := range next.Versions {
			if version.Served && existing.Serves(version.Name) {
				faults = append(faults, h.misfits(existing, next, version)...)
			}
		}
		return faults
	})
}

func (h *hop) misfits(existing, next *olm.CRD, version *olm.CRDVersion) (faults []fault) {
	// Where the API server already enforces these very rules, no write can make an object fail them.
	// So a write need not delay the approval, and not being able to read is not worth a warning.
	settled := len(existing.Versions) == 1 && existing.Versions[0].Schema.Equal(version.Schema)
	reader := h.Reader
	if settled {
		reader = reader.Fork()
	}
	query := olm.Query{GroupVersionKind: existing.WithVersion(version.Name)}
	misfits, answer := olm.Read(reader, query, version.Schema.Misfits)
	// A kind or a version that only an earlier hop brings has no objects yet.
	if answer.State != olm.Known && answer.State != olm.KindAbsent && answer.State != olm.VersionNotServed {
		return slices.DeleteFunc(unlisted(query, answer), func(f fault) bool { return settled && f.warning })
	}
	misfits = slices.DeleteFunc(misfits, func(misfit string) bool { return misfit == "" })
	if len(misfits) == 0 {
		return nil
	}
	cause := fmt.Sprintf("%s %s", next.Kind, misfits[0])
	if len(misfits) > 1 {
		cause += fmt.Sprintf(" (the first of %d)", len(misfits))
	}
	f := fault{
		cause:  status.Chain(fmt.Sprintf("existing objects fail its schema for %s %s", next.Name, version.Name), cause),
		remedy: status.Refer(status.Owner, "correct the objects, or wait for a release that accepts them"),
	}
	if next.ConvertsByWebhook {
		f.warning, f.remedy = true, status.Refer(status.Owner, "OLM trusts the new release's conversion webhook to make them fit; check them after the upgrade")
	}
	return []fault{f}
}

// unlisted is unknown for an operator's own kinds, which olmwave has no right to read by default.
func unlisted(query olm.Query, answer olm.Answer) []fault {
	faults := unknown(query, answer)
	for i := range faults {
		if f := &faults[i]; answer.State == olm.Forbidden {
			f.warning, f.cause = true, f.cause+", so its objects were not checked against the new schema"
		} else if !f.warning {
			f.remedy = status.Refer(status.Platform, "OLM must list these objects too. If the CRD has a conversion webhook, see that its pods run")
		}
	}
	return faults
}

// With the subresource, writes to the object lose their status. Without it, writes to /status fail.
func statusSubresourceChanged(h *hop) []fault {
	return h.eachChange(func(existing, next *olm.CRD) (faults []fault) {
		for _, version := range next.Versions {
			before := existing.Version(version.Name)
			if before == nil && version.Storage {
				before = existing.Storage()
			}
			if before == nil || !version.Served || before.Status == version.Status {
				continue
			}
			change := "loses"
			if version.Status {
				change = "gains"
			}
			faults = append(faults, fault{
				warning: true,
				cause:   fmt.Sprintf("its CRD %s %s the status subresource in %s, which breaks status writes made the old way", next.Name, change, version.Name),
				remedy:  status.Refer(status.Owner, "check that every controller that writes the status of "+next.Kind+" expects the change"),
			})
		}
		return faults
	})
}
