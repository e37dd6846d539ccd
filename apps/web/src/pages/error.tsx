import type { ReactNode } from "react";
import { Layout } from "./layout.tsx";

interface ErrorPageProps {
  readonly status: number;
  readonly message: string;
  readonly isInBook: boolean;
  /** The book cannot be read, so the usual way to a backup is closed too. */
  readonly isDamaged: boolean;
}

export function ErrorPage({ status, message, isInBook, isDamaged }: ErrorPageProps): ReactNode {
  const title = status === 404 ? "Not found" : "That did not work";
  return (
    <Layout title={title} section={isInBook ? "/book" : undefined}>
      <h1>{title}</h1>
      <div className="card narrow">
        <p>{message}</p>
        {isInBook ? (
          <div className="actions">
            <a href="/book">Back to the donor book</a>
            <a href="/book/history">History</a>
            {isDamaged && <a href="/book/restore">Restore a backup</a>}
          </div>
        ) : (
          <a href="/">Back to the fair</a>
        )}
      </div>
    </Layout>
  );
}
