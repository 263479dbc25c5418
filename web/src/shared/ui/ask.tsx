import { render } from "preact";
import { Confirm } from "./Confirm";

interface Question {
  title: string;
  text: string;
  /** The label of the button that says yes. */
  action: string;
}

/** Asks in a dialog. Closing it in any other way than by its action is a no. */
export function ask({ title, text, action }: Question): Promise<boolean> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((answer) => {
    function close(): void {
      render(null, host);
      host.remove();
      // A yes comes straight after the closing.
      queueMicrotask(() => answer(false));
    }
    render(
      <Confirm title={title} action={action} onConfirm={() => answer(true)} onClose={close}>
        <p>{text}</p>
      </Confirm>,
      host,
    );
  });
}
