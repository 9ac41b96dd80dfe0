darkroom_add_folders()
