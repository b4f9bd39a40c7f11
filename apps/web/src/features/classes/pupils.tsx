// The teacher's say over who is who.
import { setApart } from "@jotto/engine/rules";
import { useMutation } from "@tanstack/react-query";
import { useState, type ComponentProps } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Select } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { listOf, plural } from "@/ui/plural";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { PictureTile } from "../play/pictures";
import type { Grid, Pupil } from "./class";
import { RosterField, useRoster } from "./roster-field";

export function OtherPupil({
  grid,
  besides,
  ...select
}: { grid: Grid; besides: Pupil } & ComponentProps<typeof Select>) {
  return (
    <Select required {...select}>
      <option value="">Choose a pupil</option>
      {grid.pupils.map(
        ({ id, name }) =>
          id !== besides.id && (
            <option key={id} value={id}>
              {name}
            </option>
          ),
      )}
    </Select>
  );
}

function describeRepeats({ added, already }: Outputs["class"]["addPupils"]): string {
  const names = `${listOf(already.map(setApart))} ${already.length === 1 ? "is" : "are"}`;
  return `Added ${plural(added, "pupil")}. ${names} in the class already. For a second child of the same name, add a middle name or a number.`;
}

function AddPupilsForm({ classId, onClose }: { classId: string; onClose: () => void }) {
  const roster = useRoster();
  const { mutate, data, isPending, error } = useMutation(useTRPC().class.addPupils.mutationOptions());
  const add = (names: string) =>
    mutate(
      { classId, roster: names },
      { onSuccess: ({ already }) => (already.length === 0 ? onClose() : roster.type("")) },
    );
  return (
    <Form onSubmit={() => roster.whenSeen(add)}>
      <RosterField label="Their names" required roster={roster} />
      <Button type="submit" look="primary" busy={isPending || roster.busy}>
        Add
      </Button>
      <Notice>
        {roster.failure ?? messageOf(error) ?? (data && data.already.length > 0 && describeRepeats(data))}
      </Notice>
    </Form>
  );
}

export function AddPupils({ classId }: { classId: string }) {
  const [open, setOpen] = useState(false);
  const onClose = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Add pupils</Button>
      <Dialog {...{ open, onClose }} title="Add pupils">
        <AddPupilsForm {...{ classId, onClose }} />
      </Dialog>
    </>
  );
}

function describePictures({ pictures, taken, lockedOut }: Pupil): string {
  if (lockedOut) return "Wrong pictures were tried five times, so this name is locked for an hour.";
  if (pictures.length > 0) return "Their secret pictures";
  return taken
    ? "No pictures yet, so the name works only on the device that first took it."
    : "No pictures yet.";
}

function SecretPictures({ classId, pupil }: { classId: string; pupil: Pupil }) {
  const { mutate, isPending, error } = useMutation(useTRPC().class.resetPictures.mutationOptions());
  return (
    <div className="grid gap-2 rounded-md bg-wash p-3">
      <p className="text-sm font-semibold">{describePictures(pupil)}</p>
      <div className="flex items-center gap-3 empty:hidden">
        {pupil.pictures.map((picture) => (
          <PictureTile key={picture} picture={picture} />
        ))}
        {pupil.taken && (
          <ConfirmButton
            className="ml-auto"
            busy={isPending}
            title={`Reset ${setApart(pupil.name)}’s pictures?`}
            description="Whoever takes this name next chooses two new ones. The results and the open game stay."
            action="Reset"
            onConfirm={() => mutate({ classId, pupilId: pupil.id })}
          >
            Reset
          </ConfirmButton>
        )}
      </div>
      <Notice>{messageOf(error)}</Notice>
    </div>
  );
}

export function PupilDialog({ grid, pupil, onClose }: { grid: Grid; pupil: Pupil; onClose: () => void }) {
  const trpc = useTRPC();
  const who = { classId: grid.id, pupilId: pupil.id };
  // Given to `mutate`, it is skipped once this dialog has gone, and so cannot close the next.
  const done = { onSuccess: onClose };
  const api = useTRPCClient();
  const merge = useMutation(trpc.class.mergePupils.mutationOptions());
  const remove = useMutation(trpc.class.removePupil.mutationOptions());
  const enrol = useMutation(trpc.class.addPupils.mutationOptions());
  const [intoId, setIntoId] = useState("");
  const into = grid.pupils.find(({ id }) => id === intoId);
  return (
    <Dialog
      open
      onClose={onClose}
      title={pupil.name}
      description={!pupil.onRoster && "This name was typed, and is not on the roster."}
    >
      <SecretPictures classId={grid.id} pupil={pupil} />
      <RenameForm
        name={pupil.name}
        maxLength={60}
        rename={(name) => api.class.renamePupil.mutate({ ...who, name })}
        onRenamed={onClose}
      />
      {grid.pupils.length > 1 && (
        <div className="flex items-end gap-2">
          <OtherPupil
            label="The same child as"
            grid={grid}
            besides={pupil}
            value={intoId}
            onChange={({ target }) => setIntoId(target.value)}
          />
          <ConfirmButton
            busy={!into || merge.isPending}
            title={`Merge with ${setApart(into?.name ?? "")}?`}
            description={`All of ${setApart(pupil.name)}’s games go to ${setApart(into?.name ?? "")}, and the name “${setApart(pupil.name)}” leaves the class.`}
            action="Merge"
            onConfirm={() => merge.mutate({ ...who, intoId }, done)}
          >
            Merge
          </ConfirmButton>
        </div>
      )}
      <Notice>{messageOf(merge.error ?? remove.error ?? enrol.error)}</Notice>
      {!pupil.onRoster && (
        <Button
          busy={enrol.isPending}
          onClick={() => enrol.mutate({ classId: grid.id, roster: pupil.name }, done)}
        >
          Put on the roster
        </Button>
      )}
      <ConfirmButton
        title={`Remove ${setApart(pupil.name)}?`}
        description="Their name and their results for every list are deleted. You cannot get them back."
        action="Remove"
        onConfirm={() => remove.mutate(who, done)}
      >
        Remove from the class
      </ConfirmButton>
    </Dialog>
  );
}
