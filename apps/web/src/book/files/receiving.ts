import { SITE } from "@kermis/core/words";
import type { Request, Response } from "express";
import multer, { MulterError } from "multer";
import { HttpError } from "../../http.ts";
import type { ServedBook } from "../served-book.ts";

const FORM_OVERHEAD_BYTES = 10_000;
const NO_ROOM =
  "The temporary folder is full, so the file could not be taken. Free some space, and try again.";

interface Wanted {
  readonly mostBytes: number;
  readonly ifTooLarge: string;
  readonly ifMissing: string;
}

/** Saves a form's one file in the scratch folder. An HttpError in its place says what went wrong. */
export async function receiveFile(
  served: ServedBook,
  request: Request,
  response: Response,
  { mostBytes, ifTooLarge, ifMissing }: Wanted,
): Promise<{ path: string; fileName: string } | HttpError> {
  const tooLarge = new HttpError(413, ifTooLarge);
  if (Number(request.headers["content-length"]) > mostBytes + FORM_OVERHEAD_BYTES) return tooLarge;
  served.checkRoom();
  const limits = { fileSize: mostBytes, files: 1, fields: 5, fieldSize: 1000 };
  const save = async (): Promise<unknown> => {
    const receive = multer({
      dest: served.scratchFolder(),
      limits,
      defParamCharset: "utf8",
    }).single("file");
    // An upload that is broken off must give up its place too.
    return new Promise((resolve) =>
      receive(
        request,
        response.on("close", () => resolve("closed")),
        resolve,
      ),
    );
  };
  const fault = await served.reading(save().catch((error) => error));
  if (fault instanceof MulterError && fault.code === "LIMIT_FILE_SIZE") return tooLarge;
  if (/^(ENOSPC|EDQUOT|EFBIG)$/.test(`${(fault as NodeJS.ErrnoException)?.code}`))
    return new HttpError(507, NO_ROOM);
  if (fault) return new HttpError(400, SITE.badRequest);
  const { file } = request;
  return file ? { path: file.path, fileName: file.originalname } : new HttpError(422, ifMissing);
}
