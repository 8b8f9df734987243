package reinstall

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// extension is the examination of a ClusterExtension. OLM v1 applies a bundle whole, so nothing can be kept from it.
type extension struct {
	examination
	*olm.Extension
}

// Extension examines the reinstall of an extension that has a release installed.
func Extension(r *olm.Reader, installed *olm.Extension, request Request, now time.Time) *Proposal {
	e := &extension{examination{Request: request, reader: r.Fork(), namespace: installed.InstallNamespace, now: now}, installed}
	e.Record = olm.Reinstall{
		Package: e.Package, To: olm.InstalledRelease{CSV: e.To.CSV, Version: e.To.Version}, Cause: e.Cause, Failure: request.Failure,
		Leaves: []olm.InstalledRelease{{CSV: e.Installed.CSV, Version: e.Installed.Version}},
	}
	for _, f := range preflight.Extension(e.reader, installed, e.To, e.Waivers) {
		if f.Severity == status.Error {
			e.Refusals = append(e.Refusals, f)
		}
	}
	e.save(slices.Concat(e.checkCRDs(), e.checkData(configMapKind), e.checkData(secretKind)))
	e.prepare(fmt.Sprintf("set %s to version %s, with upgradeConstraintPolicy: SelfCertified until that is installed", installed, e.To.Version), e.MoveFreely(e.Record))
	e.Preconditions = append(e.Preconditions, e.reader.Preconditions()...)
	proposal := e.conclude()
	proposal.Receipt.Changes[0].Extension = e.Name
	return proposal
}

// checkCRDs returns the objects that a waiver puts at risk.
func (e *extension) checkCRDs() (atRisk []*unstructured.Unstructured) {
	query := e.Owned(olm.CRDKind)
	crds, answer := olm.Read(e.reader, query, liveCRDs)
	if answer.State != olm.Known {
		e.refuseUnread(query, answer, "its CRDs")
	}
	for _, live := range crds {
		h, fate := harm{crd: live.Name}, "OLM v1 would delete the CRD, which the release lacks, and with it"
		if slices.ContainsFunc(e.To.Provides, func(api schema.GroupVersionKind) bool { return api.GroupKind() == live.GroupKind }) {
			// OLM v1 has the bundle, and itself refuses a CRD that drops a field or a stored version.
			if !e.SkipsCRDChecks {
				continue
			}
			fate = "OLM v1's check of CRDs is switched off, so fields may be lost from"
		}
		h.objects = h.read(e.reader, live)
		if len(h.objects) > 0 {
			h.add(DataLoss, "%s %s", fate, some(namesOf(h.objects)))
		}
		atRisk = append(atRisk, e.refuseHarm(h)...)
	}
	return atRisk
}

// checkData returns the ConfigMaps or Secrets that a waiver puts at risk.
func (e *extension) checkData(kind schema.GroupVersionKind) (atRisk []*unstructured.Unstructured) {
	query := e.Owned(kind)
	found, answer := olm.Read(e.reader, query, holders)
	if kind == secretKind && answer.State == olm.Forbidden {
		e.note("olmwave may not read Secrets, so it cannot tell whether the bundle has one that somebody has written to.")
		return nil
	}
	if answer.State != olm.Known {
		e.refuseUnread(query, answer, "what its "+kind.Kind+"s hold")
	}
	for _, live := range found {
		editors := live.editors("operator-controller", "helm")
		if len(editors) == 0 {
			continue
		}
		cause := fmt.Sprintf("OLM v1 may overwrite or delete the %s %s, which %s has written to", kind.Kind, live.Name, strings.Join(editors, " and "))
		if e.refuseUnlessWaived(DataLoss, "move that data elsewhere first", cause) {
			whole, _ := olm.Read(e.reader, olm.Query{GroupVersionKind: kind, Namespace: live.Namespace, Name: live.Name}, olm.Whole)
			atRisk = append(atRisk, whole...)
		}
	}
	return atRisk
}

// refusalPatience lets OLM v1 try again a few times before a reinstall is given up.
const refusalPatience = 20 * time.Second

// NextForExtension returns the step that ends an extension's reinstall, or nil while OLM is at work.
func NextForExtension(e *olm.Extension, clock Clock) *Step {
	to, restored := e.Reinstall.To, "set the upgradeConstraintPolicy of "+e.String()+" back"
	switch {
	case e.Version != to.Version.String():
		// Without its constraints, whatever has been asked for since could be a downgrade.
		return step(e.Constrain(""), "%s, since its version has been changed", restored)
	case !e.Observed(), e.RollingOut():
		return nil
	case e.Failure() == "" && e.Installed != nil && e.Installed.Version.EQ(to.Version):
		return step(e.Constrain(""), "%s, now that %s is installed", restored, to.Version)
	case e.Failure() != "" && clock.Lasted(fmt.Sprint("refused/", e.UID, "/", e.Generation), refusalPatience):
		return step(e.Constrain(status.Clip(e.Failure())), "%s, and its version too, since OLM does not install %s", restored, to.Version)
	}
	return nil
}
